import { MAX_SIDE } from "../../files/limits";

/** What stands for the window. */
export class Display {
  width = 640;
  height = 480;
  title: string | undefined;
  /** Whether the launch script is running, when the real engine has no window yet. */
  isLaunching = false;
  onResize: (() => void) | undefined;

  /** False for a size that no canvas can have. */
  resize(width: number, height: number): boolean {
    if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) return false;
    this.width = width;
    this.height = height;
    this.onResize?.();
    return true;
  }
}
