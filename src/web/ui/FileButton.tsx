import { useRef, type ComponentProps, type ReactNode } from "react";
import { Button } from "./Button.tsx";
import { MORE_ICONS } from "./more-icons.ts";

type FileButtonProps = ComponentProps<typeof Button> & {
  readonly accept?: string;
  readonly onFile: (file: File) => void;
};

/** A button that opens the file picker. */
export function FileButton({ accept, onFile, ...button }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={MORE_ICONS.upload} {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // An emptied field takes the same file again as a change.
          target.value = "";
        }}
      />
    </>
  );
}
