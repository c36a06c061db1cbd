import type { VNode } from "preact";

interface Props {
  /** The input's accessible name. */
  readonly label: string;
  /** What the button shows, if not its label. */
  readonly face?: string;
  readonly accept?: string;
  readonly disabled?: boolean;
  readonly onFile: (file: File) => void;
}

export function FileButton({ label, face = label, accept, disabled, onFile }: Props): VNode {
  return (
    <span class="button file">
      <span aria-hidden="true">{face}</span>
      <input
        type="file"
        aria-label={label}
        accept={accept}
        disabled={disabled}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Choosing the same file again must count as a change.
          currentTarget.value = "";
          if (file) onFile(file);
        }}
      />
    </span>
  );
}
