//! Text as people write it, with what it must be read as. `B` stands for the first official board.

use super::*;

const GRID: &str = "1 0 0 3\n2 0 0 0\n0 0 0 2\n3 0 1 0";
const OTHER: &str = "[[3,0,0,2],[0,0,1,0],[0,1,0,0],[2,0,0,3]]";
const BOTH: &str = "1003-2000-0002-3010-r1c0\n3002-0010-0100-2003-r0c1";

/// Each text is read as `expected`. One that ends in a fault need only begin so.
#[track_caller]
fn check(format: Format, expected: &str, texts: &[&str]) {
    let wrong: Vec<String> = texts
        .iter()
        .map(|text| text.replace("$B", BOARD).replace("$G", GRID).replace("$O", OTHER))
        .map(|text| (reading(&text, format), text))
        .filter(|(got, _)| if expected.contains('!') { !got.starts_with(expected) } else { got != expected })
        .map(|(got, text)| format!("{text}\n  was read as: {got}"))
        .collect();
    assert!(wrong.is_empty(), "expected {expected}\n\n{}", wrong.join("\n\n"));
}

#[test]
fn one_board() {
    check(
        Format::Text,
        CODE,
        &[
            "$B 1 0",
            "$B\n1\n0\n14",
            "def f(): return board[c][r] + bfs(board, c, r)\nsolution($B, 1, 0)",
            "board = $B\nr, c = 1, 0\n# print(solution(board, 3, 3))\nprint(solution(board, r, c))",
            "def solution(board, y, x): pass\nboard = $B\nr, c = 1, 0",
            "seen = [[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]\nprint(solution($B, 1, 0))",
            "$B, (1, 0)",
            "\"$B\",1,0,14",
            "예제 1\n$B\t1\t0\t14\n",
            "```python\nprint(solution($B, 1, 0)) # 예제 2\n```",
            "solution($B, r=1, c=0)",
            "solution(c=0, r=1, board=$B)",
            "solution(\n  $B, // board\n  1, // r\n  0 // c\n)",
            "board = $B  # 예제 2\nc, r = 0, 1",
            "board, r, c = $B, 1, 0",
            "board, c, r = $B, 0, 1",
            "r, c, board = 1, 0, $B",
            "const board = $B;\nconst [r, c] = [1, 0];",
            "board: list[list[int]] = $B\nr: int = 1\nc: int = 0",
            "b = $B\nprint(solution(b, 1, 0))",
            "b = $B\nr = 3\nc = 3\nprint(solution(b, 1, 0))",
            "board = $B\nr1 = 1\nc1 = 0\nif r > 0 and c == 2: board[r] = 3",
            "int board[4][4] = {{1,0,0,3},{2,0,0,0},{0,0,0,2},{3,0,1,0}};\nint r = 1, c = 0;\nfor (int r = 0; r < 4; r++) {}",
            "int[][] b = new int[][]{new int[]{1,0,0,3}, new int[]{2,0,0,0}, new int[]{0,0,0,2}, new int[]{3,0,1,0}};\ns.solution(b, 1, 0);",
            "vector<vector<int>> board{{1,0,0,3},{2,0,0,0},{0,0,0,2},{3,0,1,0}};\ncout << solution(board, 1, 0);",
            "val board: Array<IntArray> = arrayOf(intArrayOf(1,0,0,3), intArrayOf(2,0,0,0), intArrayOf(0,0,0,2), intArrayOf(3,0,1,0))\nval r: Int = 1\nval c: Int = 0",
            "dx = [-1,1,0,0]\ndy = [0,0,1,-1]\nmoves = [(0,1),(1,0),(0,-1),(-1,0)]\nsolution($B, 1, 0)",
            "board = [\n [1,0,0,3], # row 0\n [2,0,0,0], # row 1 (top)\n [0,0,0,2],\n [3,0,1,0],\n]\nr, c = 1, 0",
            "{board: $B, r: 1, c: 0}",
            "Example\n{\"board\": $B, \"c\": 0, \"r\": 1}",
            "board\tc\tr\n$B\t0\t1",
            "<table><tr><th>board</th><th>r</th><th>c</th></tr><tr><td class=\"c1\"><code>$B</code></td><td>1</td><td>0</td></tr></table>",
            "| `$B` | `1` | `0` | `14` |",
            "/*\n * $B, 1, 0\n */",
            "> 1 0 0 3\n> 2 0 0 0\n> 0 0 0 2\n> 3 0 1 0\n> 1 0",
            "// 1 0 0 3\n// 2 0 0 0\n// 0 0 0 2\n// 3 0 1 0\n// 1 0",
            "Kakao 2021\n\n1,0,0,3\n2,0,0,0\n\n0,0,0,2\n3,0,1,0\n1,0,,",
            "$G\n1 0 14",
            "$G\nr = 1, c = 0",
            "[[1 0 0 3]\n [2 0 0 0]\n [0 0 0 2]\n [3 0 1 0]]\n1 0",
            "2026-12-25\n1003–2000–0002–3010–R1C0",
        ],
    );
}

#[test]
fn several_boards_in_order() {
    check(
        Format::Text,
        BOTH,
        &[
            "$B\t1\t0\t14\n$O\t0\t1\t16",
            "1 | $B | 1 | 0\n2 | $O | 0 | 1",
            "$G\n1 0\n3 0 0 2\n0 0 1 0\n0 1 0 0\n2 0 0 3\n0 1",
            "$B 1 0\n3002-0010-0100-2003-r0c1",
            "board = $B\nr = 1\nc = 0\nboard = $O\nr = 0\nc = 1",
            "r, c = 1, 0\nboard = $B\nr, c = 0, 1\nboard = $O",
            "board1 = $B\nboard2 = $O\nr2, c2 = 0, 1\nr1, c1 = 1, 0",
            "board = $B\nboard2 = $O\nr, c = 1, 0\nr2, c2 = 0, 1",
            "a = $B\nb = $O\nsolution(b, 0, 1)\nsolution(a, 1, 0)",
            "board = $B\nsolution(board, 1, 0)\nboard = $O\nsolution(board, 0, 1)",
            "board = $B;\nr = 1\nc = 0\n# board = $O\n# r = 0\n# c = 1",
            "solution($B, 1, 0) # solution($O, 0, 1)",
        ],
    );
}

#[test]
fn a_start_is_never_guessed() {
    check(
        Format::Text,
        "! line 1: no start position after the board; add r and c",
        &[
            "$B 1",
            "$B, 1  # 예제 2",
            "board = $B # 0 1",
            "$B 1\n2 $O 0 1",
            "$B\n$O 0 1",
            "1 0 $B\n0 1 $O",
            "board = $B\nr, c = 1, 0\nsolution(board, c, r)",
            "board = $B\nrow, col = 1, 0\nr, c = 0, 0\nsolution(board, row, col)",
            "board = $B\nr, c = 2 ** 0, 0",
            "$B\n3 0 0 2\n0 0 1 0\n0 1 0 0\n2 0 0 3\n0 1",
            "solution($B, 1, 2 - 1)",
            "solution($B, 1.5, 0)",
            "board = $B\nr = 1\nif c > 0: pass",
            "board = $B\nr = 1 + 1\nc = 0",
            "board = $B\nnr = 1\nnc = 0\ncur.r = 1\ncur.c = 0",
            "board = $B\nfor (int r = 0; r < 4; r++) for (int c = 0; c < 4; c++) {}",
            "a = $B\nb = $O\nr = 1\nc = 0",
        ],
    );
    check(
        Format::Text,
        "! line 1: this board is given more than one start",
        &[
            "board = $B\nr = 1\nc = 0\nr = 2",
            "board = $B\nr1, c1 = 1, 0\nr2, c2 = 0, 1",
            "board = $B\nsolution(board, 1, 0)\nsolution(board, 0, 1)",
            "board = $B\ndfs(board, 0, 0)\nr, c = 1, 0",
        ],
    );
    check(Format::Text, "! line 2: no start position", &["1 0\n$G\n0 1\n$G"]);
    check(Format::Text, "! line 1: r is -1; rows are 0 to 3", &["$B, -1, 0"]);
}

#[test]
fn a_bad_board_is_never_passed_over() {
    let after_one = |message: &str| format!("{CODE}\n! line 2: {message}");
    check(
        Format::Text,
        &after_one("the board has 3 rows, not 4"),
        &["$B 1 0\n[[1,0,0,1],[0,0,0,0],[0,0,0,0]] 1 0"],
    );
    check(Format::Text, &after_one("the board has 5 rows, not 4"), &["$B 1 0\n$G\n0 0 0 0\n1 0"]);
    check(
        Format::Text,
        &after_one("the board has 1 row, not 4"),
        &["$B 1 0\n[1,0,0,3,2,0,0,0,0,0,0,2,3,0,1,0] 1 0"],
    );
    check(
        Format::Text,
        &after_one("row 1 of the board"),
        &["$B 1 0\n[[1,0,0,1],[0,0,0],[0,0,0,0],[0,0,0,0]] 1 0"],
    );
    check(
        Format::Text,
        &after_one("a board code is"),
        &["$B 1 0\n1003-2000-0002-3010", "$B 1 0\n1003-2000-r1c0"],
    );
    check(
        Format::Text,
        "! line 2: a second kind of puzzle",
        &["$B 1 0\n8 1 12345678", "$B 1 0\njava backend junior pizza 1"],
    );
}

#[test]
fn treasure() {
    check(
        Format::Text,
        "12345678, K = 3\n00AB, K = 1",
        &[
            "2\n8 3\n12345678\n4 1\n00ab",
            "2 8 3 12345678 4 1 00AB",
            "5658. 보물상자 비밀번호\n입력\n2 // T=2\n8 3 // N=8, K=3\n12345678\n4 1\n00AB\n출력\n#1 103\n#2 11",
            "#2\n#8 3\n#12345678\n#4 1\n#00AB",
            "```\nCase 1\n8,3\n\"12345678\",\nCase 2\n4\t1\n00AB\n```",
            "# digits = \"12345678\"\n# k = 3\n# K = 1\n# digits = '00AB'",
        ],
    );
    check(Format::Text, "00AB, K = 1\n! line 1: the count line says 5", &["5\n4 1\n00AB"]);
    check(Format::Text, "00AB, K = 1\n! line 3: the digits are missing", &["4 1\n00AB\n8 3"]);
    check(Format::Text, "00AB, K = 1\n! line 3: \"ABCDABCD\" is not the start", &["4 1\n00AB\nABCDABCD"]);
    check(Format::Text, "! line 2: \"G\" is not a hexadecimal digit", &["8 1\n1234567G"]);
    check(
        Format::Text,
        "! line 1: this is not a whole case",
        &["8 1\nxyz\n4 1\n00AB", "12 10", "1B3B3B81F75E"],
    );
}

#[test]
fn rank() {
    let check_rank = |expected: &str, texts: &[&str]| {
        let fill = |text: &&str| {
            let text = text
                .replace("$1", "java backend junior pizza 150")
                .replace("$2", "cpp frontend senior pizza 90");
            text.replace("$Q", "- and - and - and pizza 100").replace("$R", "cpp frontend senior pizza 1")
        };
        let texts: Vec<String> = texts.iter().map(fill).collect();
        check(Format::Text, expected, &texts.iter().map(String::as_str).collect::<Vec<_>>());
    };
    check_rank(
        "2 -> [1,1]",
        &[
            "$1\n$2\n$Q\n$R",
            "2 2\n$1\n$2\n$Q\n$R",
            "Applicants and queries\n# $1\n# $2\n-----\n# $Q\n# $R",
            "info\n$1\n$2\nquery\n$R\n$Q",
            "JAVA\tBackend\tjunior\tpizza\t150\ncpp,frontend,senior,pizza,90\n$Q\n$R",
            "```python\nquery = ['$Q', '$R']\ninfo = ['$1', '$2']\nanswer = []\n```",
            "solution(query=['$Q', '$R'], info=['$1', '$2'])",
            "solution(new String[]{\"$1\", \"$2\"}, new String[]{\"$Q\", \"$R\"});",
            "vector<string> info{\"$1\", \"$2\"}, query{\"$Q\", \"$R\"};\nint main() {}",
            "solution(arrayOf(\"$1\", \"$2\"), arrayOf(\"$Q\", \"$R\"))",
            "words = ['cpp', 'java', 'python']\nsolution([\n'$1', # 1번 (java)\n# '$1',\n'$2'], ['$Q', '$R'])",
            "<td>[&quot;$1&quot;,&quot;$2&quot;]</td>\n<td>[&quot;$Q&quot;,&quot;$R&quot;]</td>",
            "\"[\"\"$1\"\",\"\"$2\"\"]\",\"[\"\"$Q\"\",\"\"$R\"\"]\",\"[1,1]\"",
            "| info | query |\n| - | - |\n| [\"$1\",\"$2\"] | [\"$Q\",\"$R\"] |",
            "[$1, $2]\n[$Q, $R]",
            "['$1', /*\n'$1',\n*/ '$2'] ['$Q', '$R']",
            "query\n$Q\n$R\ninfo\n$1\n$2",
        ],
    );
    check_rank(
        "0 -> [0]",
        &["solution([], ['$Q'])", "String[] info = {};\nString[] query = {\"$Q\"};", "- - - - 0"],
    );
    check_rank("1 -> []", &["solution(['$1'], [])", "$1"]);
    check_rank("1 -> [1]\n1 -> [0]", &["['$1'] ['$Q']\n['$2'] ['$Q']"]);
    check_rank("! line 1: unknown job \"solution\"", &["java solution\n$1\n$Q"]);
    check_rank("! line 2: unknown language \"rust\"", &["$1\nrust mobile intern sushi 5\n$Q"]);
    check_rank("! line 1: this says 1 applicants, but 2 lines", &["1 2\n$1\n$R\n$Q"]);
    check_rank("! line 3: applicants follow the queries", &["$1\n$Q\ninfo\n$2"]);
    check_rank("! line 1: this list has no partner", &["['$1']", "x = ['$1']\nanswer = []"]);
    check_rank("! line 2: this list is never closed", &["['$1']\n['$Q', '- and"]);
    check_rank("! line 2: this applicant or query is outside both lists", &["['$1'] ['$Q']\n'$R'"]);
    check_rank("! line 1: \"000\" follows the score", &["java backend junior pizza 1,000"]);
}

#[test]
fn toml_and_json() {
    check(
        Format::Toml,
        CODE,
        &[
            "board = $B\nr = 1\nc = 0\ninfo = 'a key of another kind'",
            "title = “Example”\nboard\u{A0}= $B\nr = '1'\nc = 0.0",
            "{ \"board\": $B, \"r\": 1, \"c\": 0, \"title\": null }",
        ],
    );
    check(
        Format::Json,
        BOTH,
        &[
            "[ {\"board\":$B,\"r\":1,\"c\":0},\n{\"Board\":$O,\"R\":0,\"C\":1} ]",
            "{\"board\":$B,\"r\":1,\"c\":0}\r\r{\"board\":$O,\"r\":0,\"c\":1}",
        ],
    );
    for (format, text, expected) in [
        (Format::Toml, "solution($B, 1, 0)", "! line 1: invalid TOML"),
        (Format::Json, "$B 1 0", "! line 1: invalid JSON"),
        (
            Format::Text,
            "{\"board\":$B,\n\"r\":1,\"c\":0,}",
            "! line 2: invalid JSON at column 13: trailing comma",
        ),
        (Format::Toml, "board = $B", "! line 1: r and c are missing; a cards puzzle has board, r, c"),
        (Format::Toml, "board = $B\nr = 1\nR = 2\nc = 0", "! line "),
        (
            Format::Toml,
            "digits = 1234\nk = 1",
            "! line 1: digits: invalid type: integer `1234`, expected a string",
        ),
        (Format::Toml, "digits = '1234'\n\nk = 5", "! line 3: K is 5, but there are only 4 distinct numbers"),
        (
            Format::Toml,
            "info = [\n'java backend junior pizza 1',\n'go']\nquery = []",
            "! line 3: info: item 2: unknown language \"go\"",
        ),
        (
            Format::Json,
            "{\"query\":[],\"info\":[\n\n\"go\"]}",
            "! line 3: info: item 1: unknown language \"go\"",
        ),
        (
            Format::Json,
            "{\"digits\":\"1234\",\"k\":1}\n{\"digits\":\"12\",\"k\":1}",
            "1234, K = 1\n! line 2: a box has 4 to 48 digits",
        ),
        (
            Format::Json,
            "{\"digits\":\"1234\",\"k\":1,\"info\":[],\"query\":[]}",
            "! line 1: these are the keys of two kinds",
        ),
        (Format::Json, "{\"digits\":\"1234\",\"k\":1,\"expect\":[1]}", "! line 1: expect: invalid type"),
        (Format::Json, "[]", "! no puzzle found"),
    ] {
        check(format, expected, &[text]);
    }
}
