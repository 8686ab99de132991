import { queryFor } from '@evcs/api-client';
import { listAssessments } from '@evcs/contract/assessments';
import {
  createProgramme,
  type Programme,
  programmeLabels as names,
  updateProgramme,
} from '@evcs/contract/grant-programmes';
import { labels } from '@evcs/contract/labels';
import { maxPageSize } from '@evcs/contract/list';
import { grades } from '@evcs/domain/assessments';
import { stationType } from '@evcs/domain/enums';
import { type GradeFactors, type GrantKind, standardTerms } from '@evcs/domain/grants';
import { labelWithUnit } from '@evcs/domain/units';
import { field, FormDialog, textOf, useCities, usePage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Group, Input, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';

const half = { half: true };

const factorsField = () =>
  field.custom(
    'factors',
    labelWithUnit(names.factors, '%'),
    standardTerms.factors,
    ({ label, error, disabled, onChange, ...props }, { NumberInput }) => {
      const factors: GradeFactors = props.value;
      return (
        <Input.Wrapper label={label} labelElement="div" error={error}>
          <Group gap={8} grow wrap="nowrap">
            {[...grades, 'ungraded' as const].map((grade) => {
              const name = grade === 'ungraded' ? textOf(names.ungraded) : grade;
              return (
                <NumberInput
                  key={grade}
                  description={name}
                  aria-label={`${label} ${name}`}
                  hideControls
                  disabled={disabled}
                  value={factors[grade]}
                  onChange={(percent) => onChange({ ...factors, [grade]: percent })}
                />
              );
            })}
          </Group>
        </Input.Wrapper>
      );
    },
    { adapt: ({ assessment }) => ({ disabled: !assessment }) },
  );

interface ProgrammeFormProps {
  title: string;
  kind: GrantKind;
  stored?: Programme;
  onClose: () => void;
}

export function ProgrammeForm({ title, kind, stored, onClose }: ProgrammeFormProps) {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const cities = useCities() ?? [];
  const finals =
    useQuery(queryFor(listAssessments, { status: 'final', pageSize: maxPageSize })).data?.items ??
    [];
  const regions = [
    ...cities.map(({ code, name }) => ({ value: code, label: name })),
    ...cities.flatMap((city) =>
      city.counties
        .filter(({ code }) => code !== city.code)
        .map(({ code, name }) => ({ value: code, label: `${city.name} · ${name}` })),
    ),
  ];
  const ofKind = {
    operating: [
      field.money('rate', labelWithUnit(names.rate, 'yuanPerKwh'), half),
      field.number('capHours', labelWithUnit(names.capHours, 'h'), half),
      field.select(
        'assessment',
        names.assessment,
        finals.map(({ id, name }) => ({ value: id, label: name })),
        {
          placeholder: t`None: every station gets the whole rate`,
        },
      ),
      factorsField(),
    ],
    construction: [
      field.money('rate', labelWithUnit(names.dcRate, 'yuanPerKw'), half),
      field.money('acRate', labelWithUnit(names.acRate, 'yuanPerKw'), {
        half: true,
        placeholder: t`As for DC`,
      }),
      field.number('recoveryYears', labelWithUnit(names.recoveryYears, 'years'), half),
      field.number('recoveryPercent', labelWithUnit(names.recoveryPercent, '%'), half),
    ],
  };
  const [name, budget] = [
    field.text('name', labels.name),
    field.money('budget', labels.budget, half),
  ];
  const isFixed = stored && stored.status !== 'draft';
  const fields = isFixed
    ? [name, budget]
    : [
        name,
        field.day('from', names.from, half),
        field.day('to', names.to, half),
        budget,
        field.number('provincePercent', labelWithUnit(names.provincePercent, '%'), half),
        ...ofKind[kind],
        field.multiSelect('regionCodes', names.regions, regions, {
          half: true,
          placeholder: t`All of your scope`,
        }),
        field.multiSelect(
          'stationTypes',
          names.stationTypes,
          stationType.options.map(({ value, label }) => ({ value, label: textOf(label) })),
          half,
        ),
        field.number('publicityDays', labelWithUnit(names.publicityDays, 'days'), half),
        ...(kind === 'operating'
          ? [field.number('meterPercent', labelWithUnit(names.meterPercent, '%'), half)]
          : []),
      ];
  const form = { title, fields, width: 680, onClose };
  if (stored) {
    return (
      <FormDialog
        {...form}
        endpoint={updateProgramme}
        values={stored}
        success={t`The programme is saved`}
      >
        {isFixed && (
          <Text c="dimmed">{t`Its other terms were fixed when it opened. If an amount changes during the publicity, that restarts.`}</Text>
        )}
      </FormDialog>
    );
  }
  return (
    <FormDialog
      {...form}
      endpoint={createProgramme}
      values={{
        ...standardTerms,
        kind,
        stationTypes: [stationType.code.public],
        ...(kind === 'construction' && { rate: undefined }),
      }}
      submitLabel={t`Estimate it`}
      success={t`The draft is saved`}
      onDone={({ id }) => location.assign(linkTo('programme', { id }) ?? '')}
    >
      <Text c="dimmed">{t`The figures filled in are examples, and no province's policy. Operators do not see a draft.`}</Text>
    </FormDialog>
  );
}
