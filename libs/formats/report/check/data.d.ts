// What src/report/check_report.cpp writes into the page.

/** A section or a gate of a graph, or a cell of a map. */
type Mark = { section: number } | { gate: number } | Place;

interface Note {
  text: string;
  marks: Mark[];
}

/** What there is to say of the goal, or of one quest. */
interface Chapter {
  /** The quest's id. */
  title: string;
  verdict: WorldData["verdict"];
  meaning: string;
  moves: Note[];
  /** Empty unless the last move is known to be the point of no return. */
  turn: string;
  lacks: Note[];
  losses: Note[];
  /** On a graph: the gates that the trap crosses, and each section's index into `shades`. */
  route: number[];
  shades: number[];
  /** On maps: the trap's walks, and each map's shades. */
  legs: Leg[];
  grids: PackedGrid[];
}

interface GraphGate extends Rule {
  name: string;
  /** -1 is any section. */
  from: number;
  to: number;
  oneWay: boolean;
  mishap: boolean;
}

interface GraphData {
  sections: string[];
  start: number;
  goal: number[];
  gates: GraphGate[];
  events: (Rule & { name: string; at: number[] })[];
}

interface PlainMap {
  id: string;
  width: number;
  height: number;
  /** 0 is blocked, 1 is open, and 2 needs something. */
  ground: PackedGrid;
  objects: Omit<WorldObject, "tile">[];
}

/** One of an editor's maps or levels, whose top-left cell it calls `left`, `top`. */
interface Sheet extends Box {
  name: string;
  map: number;
  left: number;
  top: number;
}

interface Findings {
  title: string;
  chapters: Chapter[];
  repairs: Note[];
  warnings: Note[];
  graph?: GraphData;
  maps: PlainMap[];
  sheets: Sheet[];
}

/** A level laid out on a plane. */
interface Drawing {
  width: number;
  height: number;
  /** The middle of what a mark stands for, if that is drawn. */
  pointOf(mark: Mark): Point | undefined;
  open(chapter: Chapter): Promise<void>;
  paint(pen: import("report/pen.js").Pen): void;
  /** Writes what the story's own tags have left room for. */
  annotate(pen: import("report/pen.js").Pen): void;
  describe(at: Point): Node[];
}
