import type { FindingReport } from '../contract/finding';
import type { Report } from '../contract/report';
import { groupBy, present } from '../util/collections';
import { EXIT } from '../util/errors';
import { describeEvidence, describeUnchecked, keyOf } from './describe';

import { describeProviderResult } from './text/providers';

interface Case {
  suite: string;
  name: string;
  result?: 'failure' | 'error' | 'skipped';
  message?: string;
  lines?: string[];
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };
const xml = (text: string) => text.replace(/[&<>"']/g, (char) => ENTITIES[char] ?? char);

function findingCase(finding: FindingReport): Case {
  const { cluster, code, severity, object, summary, evidence, help, repair, causedBy } = finding;
  return {
    suite: cluster ?? 'platform',
    name: `${code}: ${object.kind} ${present([!cluster && object.namespace, object.name]).join('/')}`,
    result: severity === 'error' || finding.failsCheck ? 'failure' : undefined,
    message: summary,
    lines: present([
      `${severity}: ${summary}`,
      ...evidence.map((item) => `evidence: ${describeEvidence(item)}`),
      causedBy && `follows from: ${causedBy}`,
      `help: ${help}`,
      ...finding.manual.map((command) => `run: ${command}`),
      repair && `fix: ${repair}`,
    ]),
  };
}

function casesOf(report: Report): Case[] {
  return [
    ...report.clusters.map((cluster): Case => {
      const result = cluster.state === 'unknown' ? 'error' : cluster.failsCheck ? 'failure' : undefined;
      const lines = [
        `state: ${cluster.state}`,
        ...cluster.left.map((item) => `left: ${item}`),
        ...present([report.target?.patch && `patch: ${report.target.patch}`]),
      ];
      return { suite: keyOf(cluster), name: 'state', result, message: cluster.state, lines };
    }),
    ...(report.command === 'providers'
      ? [{ suite: 'platform', name: 'providers', lines: [describeProviderResult(report)] }]
      : []),
    ...report.findings.map(findingCase),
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
    ...report.skipped.map(({ place, why }): Case => ({
      suite: 'not read',
      name: place,
      result: report.exitCode === EXIT.unknown ? 'error' : 'skipped',
      message: why,
      lines: [why],
    })),
    ...(report.notes.length ? [{ suite: 'notes', name: 'notes', lines: report.notes }] : []),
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
  // A CI server goes by the cases alone, so they must agree with the exit code.
  if (report.exitCode !== EXIT.ok && !cases.some(({ result }) => result === 'failure' || result === 'error')) {
    const message = `exit code ${report.exitCode}`;
    cases.push({ suite: 'result', name: report.command, result: 'failure', message, lines: [message] });
  }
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
