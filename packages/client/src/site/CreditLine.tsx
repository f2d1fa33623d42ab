import type { About } from '@tiny-tables/sdk';
import type { ComponentChildren, JSX } from 'preact';
import { rich } from '../ui/rich.js';

export function CreditLine({ about }: { readonly about: About }): JSX.Element {
  const { author, year, source, licence } = about.credit;
  const credit = {
    title: about.title,
    author,
    year: String(year),
    source: (words: ComponentChildren) => <a href={source}>{words}</a>,
  };
  if (!licence) return <>{rich('<source>{title}</source> is by {author}, {year}.', credit)}</>;
  return (
    <>
      {rich('<source>{title}</source> is by {author}, {year} (<terms>{licence}</terms>).', {
        ...credit,
        licence: licence.name,
        terms: (words) => <a href={licence.url}>{words}</a>,
      })}
    </>
  );
}
