/** Guesses from its words whether a command deletes, for when it could not be read. */
export const mentionsDeletion = (command: string): boolean =>
  /\b(rm|rmdir|unlink|clean|remove-item|ri|del|erase|rd)\b|-delete\b/i.test(command)
