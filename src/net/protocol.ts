import * as v from 'valibot';
import { passedLimit, type JsonBudget } from '../core/json-budget';
import { plainText } from '../text/plain';

/** docs/protocol.md describes each message. `hello` and `refused` keep their form in every version. */
export const PROTOCOL = 1;

/** Each guest speaks this often, and gets an answer. */
export const PING_MS = 500;
/** A peer that has been silent for this long has dropped. */
export const SILENCE_MS = 5000;
/** No guest plays further ahead of the host, and no frame covers more ticks. */
export const MOST_TICKS_AHEAD = 90;
export const MAX_CODE_LENGTH = 40;
const MAX_NAME_LENGTH = 20,
  MAX_SEATS = 3,
  MAX_ACTIONS_IN_FRAME = 2000;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const plain = (most: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.maxLength(200),
    v.transform((text) => [...plainText(text).normalize('NFC').replace(/\s+/g, ' ')].slice(0, most).join('').trim()),
  );
const name = plain(MAX_NAME_LENGTH);
const version = { protocol: count, version: plain(20) };
const bare = <Type extends string>(type: Type): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> }, undefined> =>
  v.object({ type: v.literal(type) });

export const FROM_GUEST = v.variant('type', [
  v.object({ type: v.literal('hello'), ...version, code: plain(MAX_CODE_LENGTH), name }),
  v.object({ type: v.literal('ping'), at: count }),
  v.object({ type: v.literal('ready'), round: count }),
  // The run checks an action against its game, as it does with all actions.
  v.object({ type: v.literal('act'), number: count, tick: count, action: v.unknown() }),
  v.object({ type: v.literal('pause'), isPaused: v.boolean() }),
  v.object({ type: v.literal('name'), name }),
  bare('again'),
  bare('mismatch'),
  bare('bye'),
]);

const MEMBER = v.object({ name, presence: v.picklist(['here', 'paused', 'loading', 'dropped', 'left', 'bot']) });

export const FROM_HOST = v.variant('type', [
  v.object({ type: v.literal('refused'), ...version, reason: v.picklist(['code', 'version', 'full']) }),
  v.object({ type: v.literal('pong'), at: count }),
  v.pipe(
    v.object({
      type: v.literal('room'),
      game: plain(40),
      seat: count,
      members: v.pipe(v.array(MEMBER), v.maxLength(MAX_SEATS)),
      round: count,
      isRanked: v.boolean(),
    }),
    v.check(({ seat, members }) => seat < members.length),
  ),
  v.object({ type: v.literal('start'), round: count, replay: v.string() }),
  v.object({
    type: v.literal('frame'),
    tick: count,
    log: v.pipe(v.array(v.object({ tick: count, action: v.unknown() })), v.maxLength(MAX_ACTIONS_IN_FRAME)),
    taken: count,
    hash: v.optional(plain(64)),
  }),
  v.object({ type: v.literal('end'), reason: v.picklist(['left', 'mismatch', 'replaced']) }),
]);

export type GuestMessage = v.InferOutput<typeof FROM_GUEST>;
export type HostMessage = v.InferOutput<typeof FROM_HOST>;
export type Hello = Extract<GuestMessage, { type: 'hello' }>;
export type Act = Extract<GuestMessage, { type: 'act' }>;
export type Frame = Extract<HostMessage, { type: 'frame' }>;
/** A player, as all see them. The name is empty until they give one. */
export type Member = v.InferOutput<typeof MEMBER>;
export type Version = Pick<Hello, 'protocol' | 'version'>;

/** What one side accepts from the other. */
export interface InboundLimits<Message> {
  schema: v.GenericSchema<unknown, Message>;
  mostBytes: number;
  messagesPerSecond: number;
  /** So many bytes count as one more message. */
  bytesPerMessage: number;
}

/** The fullest message is a frame. Each entry of its log is two objects with six fields, and up to eight strings. */
const MESSAGE_BUDGET: JsonBudget = {
  depth: 8,
  containers: 3 * MAX_ACTIONS_IN_FRAME,
  strings: 10 * MAX_ACTIONS_IN_FRAME,
  entries: 10 * MAX_ACTIONS_IN_FRAME,
};

export const HOST_LIMITS: InboundLimits<GuestMessage> = {
  schema: FROM_GUEST,
  mostBytes: 1024,
  messagesPerSecond: 150,
  bytesPerMessage: 1024,
};
/** The largest message holds a replay of 16 MiB in base 64. */
export const GUEST_LIMITS: InboundLimits<HostMessage> = {
  schema: FROM_HOST,
  mostBytes: 24 * 2 ** 20,
  messagesPerSecond: 1000,
  bytesPerMessage: 16 * 1024,
};

export function parseMessage<Message>({ schema }: InboundLimits<Message>, line: Buffer): Message | undefined {
  if (passedLimit(line, MESSAGE_BUDGET)) return undefined;
  try {
    return v.parse(schema, JSON.parse(line.toString()), { abortEarly: true });
  } catch {
    return undefined;
  }
}
