"""Faulty programs, each a right one from tests/programs with a few edits."""

from dataclasses import dataclass

from harness import ROOT

PROGRAMS = ROOT / "tests" / "programs"
FOLDERS = {"uva10259": "cheese", "luogu1135": "lift", "poj3185": "cards", "cerc95": "sticks"}
# A hunt ends at the first wrong answer, so ample time costs nothing and suits a busy machine.
AMPLE = ["--time", 300, "--memory-limit", 64, "--no-repair"]


def ids(findings):
    return [finding["id"] for finding in findings]


def edited(path, edits):
    source = (PROGRAMS / path).read_text()
    for old, new in edits.items():
        assert old in source, old
        source = source.replace(old, new)
    return source


@dataclass
class Student:
    task: str
    name: str  # Where there is a diagnosis to expect, its id.
    verdict: str
    edits: dict

    @property
    def source(self):
        return edited(f"{FOLDERS.get(self.task, self.task)}/right.c", self.edits)


CHEESE_MOVES = """for (int step = 1; step <= k; step++)
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d] * step, nc = c + dc[d] * step;"""
FORWARD_SEARCH = """int top;
void spread(int r, int c, int eaten) {
  if (eaten <= memo[r][c]) return;
  memo[r][c] = eaten;
  if (eaten > top) top = eaten;
  """ + CHEESE_MOVES + """
      if (nr >= 0 && nr < n && nc >= 0 && nc < n && grid[nr][nc] > grid[r][c])
        spread(nr, nc, eaten + grid[nr][nc]);
    }
}
int main"""
BACKTRACKING = """int ride(int floor) {
  if (floor < 1 || floor > n || seen[floor]) return 999;
  if (floor == b) return 0;
  seen[floor] = 1;
  int up = ride(floor + k[floor]), down = ride(floor - k[floor]);
  seen[floor] = 0;
  return 1 + (up < down ? up : down);
}
int main"""
SUBSET_SUMS = """char sum[3300] = {1};
  for (int i = 0; i < n; i++)
    for (int s = total; s >= piece[i]; s--) sum[s] |= sum[s - piece[i]];
  for (int s = 0; s < total; s += length) if (!sum[s]) return 0;
  return 1;"""
SEEN_SIDE = "(wall(s.r, s.c, s.d ^ X) || seen[s.r + dr[s.d ^ X]][s.c + dc[s.d ^ X]][s.d ^ X])"
SPACED_ROW = {
    'while (scanf("%s", row) == 1) {': 'for (int i = 0; i < 20; i++) scanf("%s", row + i);{'}
BOUND_BY_B = {"floor > n ||": "(floor > b && presses) ||"}
MARKS_WHEN_POPPED = {
    "  seen[floor] = 1;\n": "", "if (s.floor == b)": "seen[s.floor] = 1; if (s.floor == b)"}
FOUR_WAYS_PER_CARD = """n = strlen(row);
    long long steps = 1;
    for (int i = 0; i < n; i++) steps *= 4;
    for (volatile long long i = 0; i < steps; i++) continue;"""

# Each must be caught, and given this name.
NAMED = [
    Student("cheese", "turns_a_corner", "WA", {
        CHEESE_MOVES: "for (int nr = r - k; nr <= r + k; nr++)"
                      "for (int nc = c - k; nc <= c + k; nc++) {"
                      "if (__builtin_abs(nr - r) + __builtin_abs(nc - c) > k) continue;"}),
    Student("cheese", "moves_exactly_k", "WA", {"int step = 1": "int step = k"}),
    Student("cheese", "memo_hit_returns_zero", "WA", {">= 0) return memo[r][c]": ">= 0) return 0"}),
    Student("cheese", "empty_start", "WA", {"eat(0, 0))": "grid[0][0] ? eat(0, 0) : 0)"}),
    Student("cheese", "no_memo", "TLE", {"if (memo[r][c] >= 0) return memo[r][c];": ""}),
    Student("cheese", "re_expands_states", "TLE", {
        "int main": FORWARD_SEARCH, "eat(0, 0))": "(top = 0, spread(0, 0, grid[0][0]), top))"}),
    Student("cheese", "misses_end_of_input", "WA", {" && n != -1": ""}),
    Student("cheese", "wrong_words", "WA", {'"%d\\n"': '"Answer: %d\\n"'}),
    Student("uva10259", "wrong_layout", "WA", {
        "  while (scanf": '  scanf("%*d");\n  while (scanf'}),
    Student("uva10259", "another_judge", "WA", {}),
    Student("escape", "takes_exit_ahead", "WA", {
        "&& must_turn)": "&& must_turn && !edge(nr, nc))"}),
    Student("escape", "ignores_forced_turns", "WA", {"&& must_turn)": "&& 0)"}),
    Student("escape", "visited_without_heading", "WA", {"seen[nr][nc][d]": "seen[nr][nc][0]"}),
    Student("escape", "visited_side_is_wall", "WA", {
        f"wall(s.r, s.c, s.d ^ {side})": SEEN_SIDE.replace("X", side) for side in "23"}),
    Student("escape", "turns_round", "WA", {
        "d == (s.d ^ 1)": "d == (s.d ^ 1) && (must_turn || !wall(s.r, s.c, s.d))"}),
    Student("escape", "never_marks_states", "MLE", {"seen[nr][nc][d] = 1;": ""}),
    Student("escape", "state_between_cases", "WA", {"memset(seen, 0, sizeof seen);": ""}),
    Student("lift", "bounds_by_target", "WA", BOUND_BY_B),
    Student("luogu1135", "bounds_by_target", "WA", BOUND_BY_B),
    Student("lift", "start_is_target", "WA", {"s.floor == b)": "s.floor == b && s.presses)"}),
    Student("lift", "re_expands_states", "MLE", MARKS_WHEN_POPPED),
    Student("luogu1135", "re_expands_states", "MLE", MARKS_WHEN_POPPED),
    Student("lift", "never_marks_states", "MLE", {"seen[floor] = 1;": ""}),
    Student("lift", "backtracks", "TLE", {
        "int main": BACKTRACKING, "search());": "ride(a) < 999 ? ride(a) : -1);"}),
    Student("lift", "reads_one_case", "WA", {"while (scanf": "if (scanf"}),
    Student("lift", "exit_status", "RE", {"  return 0;": "  return 1;"}),
    Student("lift", "prints_nothing", "WA", {
        "  while (": '  freopen("in.txt", "r", stdin);\n  while ('}),
    Student("cards", "first_only_if_down", "WA", {
        "with < without ? with : without": "row[0] == '1' ? with : without"}),
    Student("poj3185", "one_first_choice", "WA", {**SPACED_ROW, "sweep(1)": "99"}),
    Student("cards", "flips_pairs", "WA", {", down[i + 1] ^= 1": "", "sweep(1)": "99"}),
    Student("cards", "ignores_last_card", "WA", {"down[n] ? 99 : flips": "flips"}),
    Student("cards", "wrong_words", "WA", {'"NO"': '"No"'}),
    Student("cards", "misses_end_of_input", "OLE", {"row) == 1)": "row))"}),
    Student("sticks", "first_divisor", "WA", {" && fits()": ""}),
    Student("sticks", "subset_sums_only", "WA", {"return fill(n, length, 0);": SUBSET_SUMS}),
    Student("sticks", "greedy", "WA", {"used[i] = 0;": "return 0;"}),
    Student("sticks", "skips_too_many", "WA", {"== piece[i]) i++;": "== piece[i]) i++;\n    i++;"}),
    Student("sticks", "no_restart", "WA", {
        "fill(left - 1, length, 0)": "fill(left - 1, length, i + 1)"}),
    Student("cerc95", "counts_long_pieces", "WA", {}),
    Student("sticks", "retries_equal_pieces", "TLE", {"while (i + 1 < n &&": "while (0 &&"}),
    Student("sticks", "retries_first_piece", "TLE", {"if (gap == length) return 0;": ""}),
    Student("sticks", "retries_exact_fit", "TLE", {"if (gap == piece[i]) return 0;": ""}),
    Student("sticks", "harder_than_known_data", "TLE", {}),
    Student("lift", "only_at_limit", "WA", {"floor > n ||": "floor > n || floor >= 200 ||"}),
    Student("lift", "only_when_large", "WA", {"floor > n ||": "floor > n || floor > 100 ||"}),
    Student("lift", "many_cases", "WA", {"search());": "search() + (++cases > 50));",
                                         "int n,": "int cases, n,"}),
    Student("cards", "exponential_time", "TLE", {"n = strlen(row);": FOUR_WAYS_PER_CARD}),
]

# Each must be caught, and given no known mistake's name.
UNLISTED = [
    Student("cheese", "reach one short", "WA", {"step <= k": "step < k"}),
    Student("cheese", "never goes up", "WA", {"if (nr < 0 ||": "if (nr < r ||"}),
    Student("cheese", "longest jump 98", "WA", {"step <= k": "step <= k && step < 99"}),
    Student("cheese", "byte for a total", "WA", {"int best = 0": "unsigned char best = 0"}),
    Student("cheese", "total below 5000", "WA", {
        "onward > best)": "onward > best && onward < 5000)"}),
    Student("cheese", "amounts below 100", "WA", {"= amount;": "= amount % 100;"}),
    Student("cheese", "walks through equals", "MLE", {"<= grid[r][c]": "< grid[r][c]"}),
    Student("cheese", "blocked by less", "WA", {
        "int best = 0;": "int best = 0, shut[4] = {0};",
        "if (grid[nr][nc] <= grid[r][c])": "if (shut[d] |= grid[nr][nc] <= grid[r][c])"}),
    Student("escape", "counts the step out", "WA", {
        "return s.steps;": "return s.steps + !!s.steps;"}),
    Student("escape", "last column missed", "WA", {"c == w - 1;": "(c == w - 1 && c < 79);"}),
    Student("escape", "gives up at 2500", "WA", {
        "head < tail;": "head < tail && queue[head].steps < 2500;"}),
    Student("escape", "short queue", "RE", {
        "  queue[tail++]": "  if (tail > 20000) abort();\n  queue[tail++]"}),
    Student("escape", "hangs when stuck", "TLE", {"  return -1;": "  for (;;) continue;"}),
    Student("escape", "starts eastwards", "WA", {"push(r, c, -1, 0)": "push(r, c, 0, 0)"}),
    Student("escape", "only turns one way", "WA", {
        "(s.d ^ 1)) continue": "(s.d ^ 1) || d == (s.d ^ 2)) continue"}),
    Student("cheese", "slow with a memo", "TLE", {
        "int best = 0;": "int best = 0; for (volatile int i = n * n * n * n / 30; i--;) {}"}),
    Student("sticks", "restarts inside a stick", "TLE", {"piece[i], i + 1)": "piece[i], 0)"}),
    Student("lift", "signed byte", "WA", {"floor, presses; }": "floor; signed char presses; }"}),
    Student("lift", "no ground floor", "WA", {
        "floor < 1 ||": "(floor < 2 && presses) || floor < 1 ||"}),
    Student("lift", "stack for queue", "WA", {
        "int head = 0; head < tail; head++": "; tail > 0;", "queue[head]": "queue[--tail]"}),
    Student("lift", "hangs at 200", "TLE", {
        "  tail = 0;": "  while (n == 200) continue;\n  tail = 0;"}),
    Student("luogu1135", "clamps at the top", "WA", {
        "  if (floor < 1": "  if (floor > n) floor = n;\n  if (floor < 1"}),
    Student("cards", "reads 19 cards", "WA", {"n = strlen(row);": "n = strnlen(row, 19);"}),
    Student("cards", "first that works", "WA", {"with < without ?": "without == 99 ?"}),
    Student("cards", "infinity is 18", "WA", {"best == 99": "best >= 18"}),
    Student("cards", "lone card", "WA", {"best == 99": "best == 99 || (n == 1 && best)"}),
    Student("sticks", "skips the longest", "WA", {
        "length = piece[0];": "length = piece[0] + (n > 1);"}),
    Student("sticks", "at most 63 pieces", "WA", {
        "    qsort": "    if (n == 64) total -= piece[--n];\n    qsort"}),
    Student("sticks", "lengths to 1000", "WA", {
        "length < total;": "length < total && length < 1000;"}),
    Student("sticks", "never in halves", "WA", {"&& fits()": "&& 2 * length < total && fits()"}),
]
