import { useState } from "react";
import { call } from "../api";
import { go, usePolling } from "../hooks";
import { Dialog, Picker, tell } from "../widgets";

interface Game {
  game: number;
  name: string;
  total: number;
  agents: { agent: string; name: string; tree: string; path: string }[];
}

/** The agents of the games that run on this computer and have opened themselves to the studio. */
export function Attach({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const [most, setMost] = useState(100);
  const [games, setGames] = useState<Game[]>();
  usePolling(700, () => call<{ games: Game[] }>("games", { text, most }).then((answer) => setGames(answer.games)));
  const options = (games ?? []).flatMap((game) =>
    game.agents
      .filter(({ name, tree }) => `${name} ${tree}`.toLowerCase().includes(text.toLowerCase()))
      .map(({ agent, name, tree, path }) => ({
        key: `${game.game}/${agent}`,
        title: name,
        detail: `${game.name}: ${tree || "a tree built in code"}`,
        choose() {
          onClose();
          return path
            ? go({ path, live: `${game.game}/${agent}` })
            : tell(
                `Its tree ${tree} is no file in the opened folders. Open the studio on the game's folder of trees.`,
                true,
              );
        },
      })),
  );
  return (
    <Dialog title="Attach to a running game" onClose={onClose}>
      <Picker
        label="Words of an agent or its tree"
        text={text}
        setText={setText}
        options={options}
        busy={!games}
        total={games?.reduce((sum, game) => sum + game.total, 0)}
        more={() => setMost(4 * most)}
        empty={
          games?.length
            ? "No agent has stepped yet, or none matches."
            : "No game is open to the studio. One is if it steps its agents through Live.open(...), of ganglion-live."
        }
      />
    </Dialog>
  );
}
