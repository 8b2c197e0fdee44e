import type { InferOptions, Option } from '@commander-js/extra-typings';

type ValueOf<O> = O extends readonly (infer Each)[]
  ? ValueOf<Each>
  : O extends Option<infer Usage, infer Preset, infer Default, infer Coerced, infer Mandatory, infer Choices>
    ? InferOptions<unknown, Usage, Default, Coerced, Mandatory, Preset, Choices>
    : never;

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** What commander makes of the flags that these functions declare. A list must be `as const`. */
export type Flags<Declare extends (...args: never[]) => unknown> = Intersection<ValueOf<ReturnType<Declare>>>;
