import type { ComponentChildren, JSX } from 'preact';

interface FormProps {
  readonly class: string;
  readonly label?: string;
  readonly onSubmit: () => void;
  readonly children: ComponentChildren;
}

/** A form that the page sends itself. The server's sentences stand in for the browser's checks. */
export function Form({ label, onSubmit, ...rest }: FormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return <form {...rest} aria-label={label} noValidate onSubmit={submit} />;
}
