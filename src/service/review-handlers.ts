/** The browser's side of a review, and of the guard's questions. */
import { TrashError } from '../base/errors.ts'
import { placeOf } from '../base/files.ts'
import type { Handlers, WebHost } from './host.ts'

export function reviewHandlers({
  reviews,
  questions,
  service,
}: WebHost): Handlers<'reviewRows' | 'reviewKeep' | 'reviewAnswer' | 'guardAnswer'> {
  return {
    reviewRows: async ({ review, toggled, offset, limit, ...filter }) => ({
      offset,
      ...reviews.get(review).review.tree.rows(filter, new Set(toggled), offset, limit),
    }),

    async reviewKeep({ review: id, path = '', typed, name, isKept }) {
      const { review, caller } = reviews.get(id)
      if (name !== undefined) review.tree.keepNamed(name)
      else if (typed !== undefined) {
        const places = [typed, typed.trim()].map((each) => placeOf(each, caller.configuration.workspace))
        if (!places.some((place) => review.keepPlace(place))) throw new TrashError('nothing-to-keep', { path: typed.trim() })
      } else if (!review.keepRow(path, isKept)) throw new TrashError('not-in-review', { path })
      service.revisions.announce()
      return null
    },

    async guardAnswer({ question, answer }) {
      questions.waiting.answer(question, answer)
      return null
    },

    async reviewAnswer({ review, isConfirmed }) {
      reviews.waiting.answer(reviews.get(review).review.id, isConfirmed ? 'yes' : 'no')
      return null
    },
  }
}
