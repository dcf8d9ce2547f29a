import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { type Bounds, type Field, NumberField } from "./fields.tsx";

interface Props extends Field<number>, Bounds {
  /** The usual values, which the slider covers. The box beside it takes any from `min` to `max`. */
  span: readonly [number, number];
  /** What the game calls this value. */
  tier?: string;
}

/** A finger on the slider, and the value under it, until its first movement shows what it means to do. */
interface Finger {
  x: number;
  y: number;
  intent?: "slide" | "scroll";
  held?: number;
}

const LEAST_MOVEMENT = 8;

export function Slider({ span, tier, ...field }: Props): JSX.Element {
  const { label, value, onChange } = field;
  const id = useId();
  const finger = useRef<Finger>(undefined);

  // A browser moves the thumb as soon as it is touched, even by a finger that goes on to scroll the page.
  const take = (input: HTMLInputElement): void => {
    if (finger.current && finger.current.intent !== "slide") {
      finger.current.held = input.valueAsNumber;
      input.value = String(value);
    } else onChange(input.valueAsNumber);
  };
  const move = ({ clientX, clientY }: Touch): void => {
    if (!finger.current) return;
    const [across, down] = [Math.abs(clientX - finger.current.x), Math.abs(clientY - finger.current.y)];
    if (Math.max(across, down) >= LEAST_MOVEMENT) finger.current.intent ??= across > down ? "slide" : "scroll";
  };
  const lift = (isTap: boolean): void => {
    const { intent, held } = finger.current ?? {};
    finger.current = undefined;
    if (isTap && !intent && held !== undefined) onChange(held);
  };

  return (
    <div class="slider">
      <span>
        <label for={id}>{label}</label> {tier && <small>{tier}</small>}
      </span>
      <input
        id={id}
        type="range"
        min={span[0]}
        max={span[1]}
        value={value}
        aria-valuetext={tier ? `${value}, ${tier}` : String(value)}
        onInput={(event) => take(event.currentTarget)}
        onPointerDown={({ pointerType, clientX: x, clientY: y }) => {
          finger.current = pointerType === "touch" ? { x, y } : undefined;
        }}
        onTouchMove={({ touches }) => move(touches[0])}
        onTouchEnd={() => lift(true)}
        onTouchCancel={() => lift(false)}
      />
      <NumberField {...field} label={`${label}, typed`} isBare />
    </div>
  );
}
