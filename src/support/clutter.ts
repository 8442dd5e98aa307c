const CLUTTER =
  /^(__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|node_modules|__pycache__|venv|(site|dist)-packages|CMakeFiles|lost\+found)$/is;

const TOOLS_FOLDER =
  /^\.(git\w*|hg|svn|vs|vscode|idea|history|venv|tox|nox|gradle|\w*cache|ipynb_checkpoints|devcontainer|Trash.*|Spotlight.*|fseventsd)$/i;

/** What systems, editors and git leave behind. */
export function isClutter(name: string, isFolder = false): boolean {
  return CLUTTER.test(name) || (isFolder && TOOLS_FOLDER.test(name));
}

/** Whether an entry shows its folder to be a virtual environment, under whatever name. */
export function marksEnvironment(name: string): boolean {
  return name === "pyvenv.cfg" || name === "conda-meta";
}

/** The rest of such a folder is kept, because `python -m venv .` makes one around the student's own files. */
export function isPartOfEnvironment(name: string): boolean {
  return (
    marksEnvironment(name) ||
    /^(s?bin|scripts|lib(s|64|exec|rary)?|include|share|etc|man|ssl|dlls|tools|.*-conda.*-linux-gnu)$/i.test(name)
  );
}
