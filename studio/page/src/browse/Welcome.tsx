import { useState } from "react";
import { call, iconUrl, type Startup } from "../api";
import { useAnswer } from "../hooks";
import { complain, FormDialog, Icon } from "../widgets";

/** Lets the user walk to a folder, or type its path. For a new one, it also asks for the name. */
function FolderDialog(props: {
  title: string;
  action: string;
  named?: boolean;
  onChoose: (path: string) => Promise<unknown>;
  onClose: () => void;
}) {
  const [path, setPath] = useState("");
  const [name, setName] = useState("MyMod");

  const { value, error } = useAnswer<{ path: string; above: string[]; folders: string[] }>(
    "folders",
    { path },
    path ? 100 : 0,
  );
  const here = path || (value?.path ?? "");
  const below = (child: string) => `${here.replace(/[/\\]$/, "")}${here.includes("\\") ? "\\" : "/"}${child}`;
  return (
    <FormDialog
      title={props.title}
      action={props.action}
      onSubmit={() => props.onChoose(props.named ? below(name) : here)}
      onClose={props.onClose}
    >
      <input aria-label="Folder" spellCheck={false} value={here} onChange={({ target }) => setPath(target.value)} />
      <div className="choices folders">
        {value?.above.map((above) => (
          <button type="button" className="row" key={above} onClick={() => setPath(above)}>
            <Icon name="up" /> {above}
          </button>
        ))}
        {value?.folders.map((child) => (
          <button type="button" className="row" key={child} onClick={() => setPath(below(child))}>
            <Icon name="folder" /> {child}
          </button>
        ))}
        {error && <p className="hint">{error.message}</p>}
      </div>
      {props.named && (
        <label>
          Its name{" "}
          <input aria-label="Name of the mod" required value={name} onChange={({ target }) => setName(target.value)} />
        </label>
      )}
    </FormDialog>
  );
}

export function Welcome({ games, recent, keepsExamples }: NonNullable<Startup["welcome"]>) {
  const [asking, setAsking] = useState<"game" | "more" | "open" | "create">();
  const [chosen, setChosen] = useState({ paths: games.toReversed(), found: [] as string[] });
  const open = (mod: string, create = false) =>
    call("choose", { mod, create }).then(() => {
      history.replaceState(null, "", location.search);
      location.reload();
    });
  const nameGame = async (path: string) => {
    const paths = [...(asking === "more" ? chosen.paths : []), path];
    setChosen({ paths, ...(await call<{ found: string[] }>("game", { paths })) });
  };
  return (
    <main className="welcome">
      <h1>
        <img src={iconUrl} alt="" /> Ganglion
      </h1>
      <section>
        <h2>The game</h2>
        {chosen.paths.map((path, index) => (
          <p key={path}>
            <code>{path}</code> {chosen.found[index]}
          </p>
        ))}
        {chosen.paths.length === 0 && (
          <p>
            With a dumped game, Ganglion knows its classes and can write a mod's size table. It never changes the game's
            files.
          </p>
        )}
        <div>
          <button type="button" onClick={() => setAsking("game")}>
            Choose the game's folder…
          </button>
          {chosen.paths.length > 0 && (
            <button type="button" onClick={() => setAsking("more")}>
              Add an update or DLC…
            </button>
          )}
        </div>
      </section>
      <section>
        <h2>A mod</h2>
        <div>
          <button type="button" className="primary" onClick={() => setAsking("create")}>
            Create a mod…
          </button>
          <button type="button" onClick={() => setAsking("open")}>
            Open a folder…
          </button>
        </div>
        {recent.map((path) => (
          <button type="button" className="row" key={path} onClick={() => open(path).catch(complain)}>
            <Icon name="folder" /> {path}
          </button>
        ))}
      </section>
      <section>
        <h2>Or look around</h2>
        <p>
          {keepsExamples
            ? "Your edits to the examples are kept."
            : "Edits to the examples last only until the studio ends."}
        </p>
        <div>
          <button type="button" onClick={() => open("").catch(complain)}>
            Open the examples
          </button>
        </div>
      </section>
      {(asking === "game" || asking === "more") && (
        <FolderDialog
          title="The folder that holds Pack or Actor"
          action="Use this game"
          onChoose={nameGame}
          onClose={() => setAsking(undefined)}
        />
      )}
      {asking === "open" && (
        <FolderDialog
          title="Open a mod, or any folder"
          action="Open"
          onChoose={open}
          onClose={() => setAsking(undefined)}
        />
      )}
      {asking === "create" && (
        <FolderDialog
          title="Where the new mod goes"
          action="Create"
          named
          onChoose={(path) => open(path, true)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </main>
  );
}
