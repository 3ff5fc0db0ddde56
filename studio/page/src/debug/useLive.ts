import { useRef, useState } from "react";
import { call, type Refusal, refusalOf } from "../api";
import { usePolling } from "../hooks";
import type { Frame } from "./scenario";

const keptTicks = 600;

interface News {
  frames: Frame[];
  paused: boolean;
  stoppedAt: string;
  mayPauseGame: boolean;
  files: Record<string, string>;
}

/** One agent of a running game, named by the game's port and the agent's number. */
export function useLive(which: string, path: string, breakpoints: (files: Record<string, string>) => string[]) {
  const [state, setState] = useState<News & { which: string }>();
  const [error, setError] = useState<Refusal>();
  const [pausesGame, setPausesGame] = useState(false);
  const commands = useRef<string[]>([]);
  const known = state?.which === which ? state : undefined;
  usePolling(which ? 100 : null, () => {
    const [game, agent] = which.split("/");
    return call<News>("watch", {
      game: Number(game),
      agent,
      path,
      afresh: !known,
      pausesGame,
      command: commands.current.shift(),
      breakpoints: breakpoints(known?.files ?? { "": path }),
    }).then(
      (news) => {
        setError(undefined);
        setState((old) => ({
          ...news,
          which,
          frames: [...(old?.which === which ? old.frames : []), ...news.frames].slice(-keptTicks),
        }));
      },
      (refusal) => setError(refusalOf(refusal)),
    );
  });
  return which
    ? {
        ...known,
        error,
        pausesGame,
        setPausesGame,
        tell: (command: "pause" | "play" | "step") => commands.current.push(command),
      }
    : undefined;
}
