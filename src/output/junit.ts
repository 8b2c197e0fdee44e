import type { FindingReport, Report } from '../report/types';
import { groupBy, present } from '../util/collections';
import { describeEvidence, describeUnchecked, failsUpgradeCheck, keyOf } from './describe';

interface Case {
  suite: string;
  name: string;
  result?: 'failure' | 'error' | 'skipped';
  message?: string;
  lines?: string[];
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };
const xml = (text: string) => text.replace(/[&<>"']/g, (char) => ENTITIES[char] ?? char);

function findingCase(finding: FindingReport, warningsFail: boolean): Case {
  const { cluster, code, severity, object, summary, evidence, help, repair, causedBy } = finding;
  return {
    suite: cluster ?? 'platform',
    name: `${code}: ${object.kind} ${present([!cluster && object.namespace, object.name]).join('/')}`,
    result: severity === 'error' || (severity === 'warning' && warningsFail) ? 'failure' : undefined,
    message: summary,
    lines: present([
      `${severity}: ${summary}`,
      ...evidence.map((item) => `evidence: ${describeEvidence(item)}`),
      causedBy && `follows from: ${causedBy}`,
      `help: ${help}`,
      repair && `fix: ${repair}`,
    ]),
  };
}

function casesOf(report: Report): Case[] {
  const warningsFail = report.exitCode === 1 && !report.findings.some(({ severity }) => severity === 'error');
  return [
    ...report.clusters.map((cluster): Case => {
      const result = cluster.state === 'unknown' ? 'error' : failsUpgradeCheck(cluster, report) ? 'failure' : undefined;
      const lines = [
        `state: ${cluster.state}`,
        ...cluster.left.map((item) => `left: ${item}`),
        ...present([report.target?.patch && `patch: ${report.target.patch}`]),
      ];
      return { suite: keyOf(cluster), name: 'state', result, message: cluster.state, lines };
    }),
    ...report.findings.map((finding) => findingCase(finding, warningsFail)),
    ...report.unchecked.map((entry): Case => {
      const message = describeUnchecked(entry);
      return {
        suite: 'unchecked',
        name: entry.resource,
        result: report.exitCode === 3 ? 'error' : 'skipped',
        message,
        lines: [`unchecked: ${message}`],
      };
    }),
  ];
}

function renderCase({ suite, name, result, message = '', lines = [] }: Case, index: number, all: Case[]): string {
  // GitLab drops cases whose name it has seen.
  const twins = all.slice(0, index).filter((other) => other.name === name).length;
  const body = xml(lines.join('\n'));
  const content = result
    ? `<${result} message="${xml(message)}">${body}</${result}>`
    : `<system-out>${body}</system-out>`;
  return `    <testcase classname="${xml(suite)}" name="${xml(twins ? `${name} (${twins + 1})` : name)}">${content}</testcase>`;
}

function counts(cases: Case[]): string {
  const of = (result: Case['result']) => cases.filter((item) => item.result === result).length;
  return `tests="${cases.length}" failures="${of('failure')}" errors="${of('error')}" skipped="${of('skipped')}"`;
}

export function junitLines(report: Report): string[] {
  const cases = casesOf(report);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="kubectl cso ${report.command}" ${counts(cases)}>`,
    ...[...groupBy(cases, ({ suite }) => suite)].flatMap(([suite, own]) => [
      `  <testsuite name="${xml(suite)}" ${counts(own)}>`,
      ...own.map(renderCase),
      '  </testsuite>',
    ]),
    '</testsuites>',
  ];
}
