// The functions that a class's templates have: Go's own, and those of Sprig whose results are repeatable.
import { known, type Budget } from '../../budget';
import { cannotEvaluate } from '../../errors';
import { isMap } from '../values';
import { BUILT_IN } from './built-in';
import { COLLECTIONS } from './collections';
import { NUMBERS } from './numbers';
import { PATTERNS } from './patterns';
import { call } from './signature';
import { TEXT } from './text';

const FUNCTIONS = new Map(Object.entries({ ...BUILT_IN, ...TEXT, ...NUMBERS, ...COLLECTIONS, ...PATTERNS }));

/** These exist too, so a template that names one is valid. `and` and `or` are part of the evaluator. */
const OTHERS = new Set(
  `and or call html js urlquery abbrev abbrevboth add1f addf adler32sum ago b32dec b32enc base bcrypt buildCustomCert
  camelcase chunk clean decryptAES derivePassword dir divf duration durationRound encryptAES ext genCA genCAWithKey
  genPrivateKey genSelfSignedCert genSelfSignedCertWithKey genSignedCert genSignedCertWithKey hello htpasswd initials
  isAbs kebabcase maxf merge mergeOverwrite minf mulf mustChunk mustDateModify mustFromJson mustMerge
  mustMergeOverwrite mustRegexMatch mustRegexSplit mustToDate must_date_modify osBase osClean osDir osExt osIsAbs
  randInt regexSplit round semver seq shuffle snakecase splitn subf swapcase title toDate toDecimal typeIs typeIsLike
  typeOf unixEpoch untilStep untitle urlJoin urlParse values wrap wrapWith`.split(/\s+/),
);

/** Each has a twin, such as mustFirst, that returns an error where it panics. A template fails on both alike. */
const WITH_TWIN =
  /^must(Append|Compact|DeepCopy|First|Has|Initial|Last|Prepend|Push|Regex(Find|FindAll|ReplaceAll|ReplaceAllLiteral)|Rest|Reverse|Slice|To(Pretty|Raw)?Json|Uniq|Without)$/;

function functionNamed(name: string) {
  const twin = WITH_TWIN.exec(name)?.[1]?.replace(/^./, (letter) => letter.toLowerCase());
  return FUNCTIONS.get(twin ?? name);
}

export const isFunction = (name: string): boolean => OTHERS.has(name) || functionNamed(name) !== undefined;

export function callFunction(name: string, values: unknown[], budget: Budget): unknown {
  const result = call(functionNamed(name) ?? cannotEvaluate(`it calls the function ${name}`), values, budget);
  if (!isMap(result)) budget.spendOn(result);
  return known(result);
}
