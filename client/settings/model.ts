/** What the user has typed into one level's form. It lives outside React, so that closing the form loses nothing. */
import { failureOf } from '../../src/base/errors.ts'
import { onePer } from '../../src/base/one-per.ts'
import type { Amount, Failure, Field, Input, Owner, Saved } from '../../src/service/api.ts'
import { call } from '../host/transport.ts'
import { Cell } from '../state/cell.ts'
import { reloadAll } from '../state/live.ts'

/** A field, or the button that moves a session's settings to its workspace. */
export type Place = Field | 'promote'

type Changes = Input<'saveSettings'>['changes']

interface FormState {
  /** Typed, and not saved yet. */
  drafts: Partial<Record<Field | 'newRule', unknown>>
  failures: Partial<Record<Place, Failure>>
  /** A change that waits for the user's word. */
  question?: { place: Place; wouldPurge: Amount; confirm(): void }
}

export class FormModel {
  readonly state = new Cell<FormState>({ drafts: {}, failures: {} })
  readonly #owner: Owner
  /** For each field with a draft that has not been tried, how to save it. */
  readonly #untried = new Map<Field, () => Promise<boolean>>()
  /** In order, so that a click cannot overtake the save of the field that it left. */
  #queue = Promise.resolve(true)

  constructor(owner: Owner) {
    this.#owner = owner
  }

  get hasUntried(): boolean {
    return this.#untried.size > 0
  }

  /** A change was not saved, since it failed or waits for the user's word. */
  get hasProblem(): boolean {
    const { failures, question } = this.state.get()
    return question !== undefined || Object.values(failures).some(Boolean)
  }

  setDraft(key: keyof FormState['drafts'], draft: unknown): void {
    this.state.update({ drafts: { ...this.state.get().drafts, [key]: draft } })
  }

  /** `changes` are what `commit` will save for this draft. */
  edit(field: Field, draft: unknown, changes: Changes): void {
    this.setDraft(field, draft)
    this.#untried.set(field, () => this.save(field, changes))
  }

  /** Saves what has been typed. Resolves to whether the last save went through. */
  commit(): Promise<boolean> {
    for (const save of this.#untried.values()) void save()
    return this.#queue
  }

  save(field: Field, changes: Changes): Promise<boolean> {
    this.#untried.delete(field)
    return this.#send(field, Object.keys(changes) as Field[], (isConfirmed) =>
      call('saveSettings', { ...this.#owner, changes, isConfirmed }),
    )
  }

  promote(session: string): Promise<boolean> {
    return this.#send('promote', [], (isConfirmed) => call('promoteSettings', { session, isConfirmed }))
  }

  decline(place: Place): void {
    this.state.update({ drafts: { ...this.state.get().drafts, [place]: undefined }, question: undefined })
  }

  #send(
    place: Place,
    fields: Field[],
    request: (isConfirmed: boolean) => Promise<Saved>,
    isConfirmed: boolean = false,
  ): Promise<boolean> {
    const sent = this.state.get().drafts
    const send = async (): Promise<boolean> => {
      const { wouldPurge, failure }: Saved & { failure?: Failure } = await request(isConfirmed).catch((error) => ({
        failure: failureOf(error),
      }))
      await reloadAll()
      const isSaved = !wouldPurge && !failure
      const confirm = (): void => void this.#send(place, fields, request, true)
      const { drafts, failures, question } = this.state.get()
      this.state.update({
        // What has been typed since stays.
        drafts: Object.fromEntries(
          Object.entries(drafts).filter(
            ([key, draft]) => !isSaved || !fields.includes(key as Field) || draft !== sent[key as Field],
          ),
        ),
        failures: { ...failures, [place]: failure },
        question: wouldPurge ? { place, wouldPurge, confirm } : question?.place === place ? undefined : question,
      })
      return isSaved
    }
    return (this.#queue = this.#queue.then(send))
  }
}

export const formOf = onePer((owner: Owner) => new FormModel(owner))
