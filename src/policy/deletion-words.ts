/** If reading a command fails, a few words have to do. */
export const mentionsDeletion = (command: string): boolean =>
  /\b(rm|rmdir|unlink|clean|remove-item|ri|del|erase|rd)\b|-delete\b/i.test(command)
