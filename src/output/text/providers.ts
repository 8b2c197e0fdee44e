import type { ProviderOutlook, ProviderUpgradeReport } from '../../contract/providers';
import { present } from '../../util/collections';
import { bullets, fenced, inline, markdownTable } from '../markdown-syntax';
import { blocks, paragraph, type Style } from './style';
import { table } from './table';

/** The parts of a report that only `providers` has. */
interface ProvidersPart {
  providerOutlooks?: ProviderOutlook[];
  providerUpgrade?: ProviderUpgradeReport;
}

const VERDICTS: Record<ProviderUpgradeReport['verdict'], string> = {
  passes: 'The provider upgrade would go through',
  refused: 'The provider upgrade would not go through',
  unknown: 'The provider upgrade cannot be judged',
  'already-there': 'The providers have these versions already',
};

const COLUMNS = ['Provider', 'Version', 'Installer', 'Can go to', 'Beyond that'];

function row({ name, version, installer, follows, next, limit, heldBack }: ProviderOutlook): string[] {
  const beyond = {
    held: `${heldBack?.minor ?? ''} is held back`,
    newest: 'no later minor is known',
    unknown: 'unknown',
  };
  return [name, version ?? 'unknown', installer ?? '-', next ?? '-', follows ? `as ${follows}` : beyond[limit]];
}

const holds = (outlooks: ProviderOutlook[]) =>
  outlooks.flatMap(({ name, follows, heldBack }) =>
    heldBack && !follows ? [{ target: `${name}:${heldBack.minor}`, by: heldBack.by }] : [],
  );

const changeTexts = ({ changes }: ProviderUpgradeReport) =>
  changes.map(({ name, from, to }) => `${name} ${from ?? 'unknown'} → ${to}`);
const riskTexts = ({ accepted }: ProviderUpgradeReport) =>
  accepted.map(({ code, summary }) => `Accepted risk [${code}]: ${summary}`);

/** The result in one line, for the formats that have no table. */
export function describeProviderResult({ providerOutlooks = [], providerUpgrade }: ProvidersPart): string {
  if (providerUpgrade) {
    return present([VERDICTS[providerUpgrade.verdict], changeTexts(providerUpgrade).join(', ')]).join(': ');
  }
  const open = providerOutlooks.flatMap(({ name, next, follows }) =>
    next && !follows ? [`${name} can go to ${next}`] : [],
  );
  return (
    [...open, ...holds(providerOutlooks).map(({ target }) => `${target} is held back`)].join('; ') ||
    'No provider has a known later minor'
  );
}

/** What stands above the findings. */
export function providerLines(
  { providerOutlooks = [], providerUpgrade: upgrade }: ProvidersPart,
  style: Style,
): string[] {
  const { green, red, yellow, bold } = style.color;
  if (upgrade) {
    const paint = { passes: green, refused: red.bold, unknown: yellow.bold, 'already-there': green }[upgrade.verdict];
    return blocks(
      [paint(`${VERDICTS[upgrade.verdict]}.`), ...changeTexts(upgrade).flatMap((text) => paragraph(style, '  ', text))],
      riskTexts(upgrade).flatMap((text) => paragraph(style, '', text)),
    );
  }
  const head = COLUMNS.map((title) => title.toUpperCase());
  return blocks(
    providerOutlooks.length ? table(style, head, providerOutlooks.map(row), ['INSTALLER']) : ['No provider was found.'],
    ...holds(providerOutlooks).map(({ target, by }) => [
      `${bold(target)} is held back by:`,
      ...by.flatMap(({ code, summary }) => paragraph(style, '  - ', `${summary} [${code}]`)),
    ]),
    providerOutlooks.some(({ next, heldBack }) => next ?? heldBack)
      ? paragraph(style, '', '--to NAME:VERSION checks one upgrade in full, and says how to carry it out.')
      : [],
  );
}

/** What stands below the findings. A command stays on one line, so that it can be pasted. */
export function providerStepLines({ providerUpgrade }: ProvidersPart, style: Style): string[] {
  return (providerUpgrade?.steps ?? []).flatMap(({ text, command }, index) => [
    ...paragraph(style, `${index + 1}. `, text),
    ...(command ? [`   ${style.color.bold(command)}`] : []),
  ]);
}

export function providerMarkdown({ providerOutlooks, providerUpgrade: upgrade }: ProvidersPart): string[] {
  if (upgrade) {
    const steps = upgrade.steps.map(({ text, command }) => blocks([inline(text)], command ? fenced(command) : []));
    return blocks(bullets(riskTexts(upgrade)), ...steps);
  }
  if (!providerOutlooks) return [];
  const reasons = holds(providerOutlooks).flatMap(({ target, by }) => by.map(({ summary }) => `${target}: ${summary}`));
  return blocks(markdownTable(COLUMNS, providerOutlooks.map(row)), bullets(reasons));
}
