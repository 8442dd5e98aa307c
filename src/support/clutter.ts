const CLUTTER = /^(__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|node_modules|__pycache__|venv|lost\+found)$/is;

const TOOLS_FOLDER =
  /^\.(git\w*|hg|svn|vs|vscode|idea|history|venv|\w*cache|ipynb_checkpoints|devcontainer|Trash.*|Spotlight.*|fseventsd)$/i;

/** What systems, editors and git leave behind. */
export function isClutter(name: string, isFolder = false): boolean {
  return CLUTTER.test(name) || (isFolder && TOOLS_FOLDER.test(name));
}
