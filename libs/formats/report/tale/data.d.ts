// The lore, as `world.json` has it: objects go by name, and what has its default is left out.

interface Step {
  verb?: string;
  task?: string;
  part_of?: string;
  after?: number[];
  ways?: string[];
  clues?: string[];
}

interface QuestEnd {
  title?: string;
  text?: string;
  epilogue?: string;
  failed?: boolean;
  after?: number[];
}

interface Quest {
  id: string;
  title?: string;
  pattern?: string;
  motive?: string;
  hero?: string;
  giver?: string;
  summary?: string;
  steps?: Step[];
  ends: QuestEnd[];
}

interface Passage {
  title?: string;
  text?: string;
}

interface Story {
  title?: string;
  antagonist?: string;
  motive?: string;
  opening?: string;
  history?: Passage[];
  steps?: Step[];
  scenes?: Passage[];
  endings?: Passage[];
}

interface Person {
  self: string;
  temper?: string;
  calling?: string;
  town?: string;
  home?: string;
  heir?: string;
  tie?: string;
  round?: { hour?: number; doing?: string }[];
}

interface Route {
  pattern?: string;
  text?: string;
  at?: [map: string, x: number, y: number];
  answers?: string[];
}

interface Lore {
  people?: Person[];
  quests?: Quest[];
  story?: Story;
  routes?: Route[];
}
