//! The three problems' statements.

use std::time::Duration;

use puri_judge::problem::About;
use puri_judge::{Entry, Limits};
use puri_text::Text;

pub(super) static PLACE: About = About {
    id: "queens",
    site_id: "3344",
    title: Text { en: "N-Queens: place", ko: "N-Queen 배치" },
    origin: Text { en: "acmicpc.net, problem 3344", ko: "acmicpc.net 3344번" },
    exam: None,
    rules: Text {
        en: "The input is one integer, N.\n\n\
             Put N queens on a board of N rows and N columns so that no two share a row, a column \
             or a diagonal.\n\n\
             Print N lines: for each row from the top, the column of its queen, counting from 1. \
             Any placement is right. For N = 2 and N = 3 there is none, and the answer is -1.\n\n\
             The site gives only N = 8, 26, 213, 2012, 99991 and 99999.",
        ko: "입력은 정수 N 하나입니다.\n\n\
             N행 N열 체스판에 퀸 N개를 놓되, 어느 두 퀸도 같은 행, 같은 열, 같은 대각선에 있으면 \
             안 됩니다.\n\n\
             맨 위 행부터 차례로, 퀸이 놓인 열 번호(1부터)를 한 줄에 하나씩 N줄 출력합니다. 조건에 \
             맞는 배치는 모두 정답입니다. N이 2나 3이면 배치가 없으므로 -1을 출력합니다.\n\n\
             사이트가 주는 N은 8, 26, 213, 2012, 99991, 99999뿐입니다.",
    },
    example: "8\n",
    many_answers: true,
    limits: Limits { time: Duration::from_secs(1), memory_mb: 128 },
    stop_time: None,
    extreme_time: None,
    site_limits: None,
    entry: Entry::Main,
};

pub(super) static COUNT: About = About {
    id: "queens-count",
    site_id: "9663",
    title: Text { en: "N-Queens: count", ko: "N-Queen 경우의 수" },
    origin: Text { en: "acmicpc.net, problem 9663", ko: "acmicpc.net 9663번" },
    exam: None,
    rules: Text {
        en: "The input is one integer, N.\n\n\
             Print the number of ways to put N queens on a board of N rows and N columns so that \
             no two share a row, a column or a diagonal. A turned or mirrored placement counts as \
             another one.\n\n\
             The site gives N from 1 to 14.",
        ko: "입력은 정수 N 하나입니다.\n\n\
             N행 N열 체스판에 퀸 N개를, 어느 두 퀸도 같은 행, 같은 열, 같은 대각선에 있지 않게 놓는 \
             경우의 수를 출력합니다. 돌리거나 뒤집은 배치도 따로 셉니다.\n\n\
             사이트가 주는 N은 1 이상 14 이하입니다.",
    },
    example: "8\n",
    many_answers: false,
    limits: Limits { time: Duration::from_secs(10), memory_mb: 128 },
    stop_time: None,
    extreme_time: None,
    site_limits: None,
    entry: Entry::Main,
};

pub(super) static COMPLETE: About = About {
    id: "queens-complete",
    site_id: "30243",
    title: Text { en: "N-Queens: complete", ko: "N-Queen 완성" },
    origin: Text { en: "acmicpc.net, problem 30243", ko: "acmicpc.net 30243번" },
    exam: None,
    rules: Text {
        en: "The first line holds N. The second holds N numbers, one for each row from the top: \
             the column of the queen already in that row, counting from 1, or 0 if the row is \
             empty. The given queens do not attack each other.\n\n\
             Put a queen in each empty row so that no two of the N queens share a row, a column or \
             a diagonal. The given queens stay where they are.\n\n\
             Print all N columns on one line, or -1 if it cannot be done. Any such placement is \
             right.\n\n\
             The site gives N up to 30, with at least one empty row.",
        ko: "첫째 줄에 N이 주어집니다. 둘째 줄에는 맨 위 행부터 차례로 수 N개가 주어집니다. 그 행에 \
             이미 놓인 퀸의 열 번호(1부터)이며, 빈 행이면 0입니다. 주어진 퀸끼리는 서로 공격하지 \
             않습니다.\n\n\
             빈 행마다 퀸을 하나씩 놓되, 어느 두 퀸도 같은 행, 같은 열, 같은 대각선에 있으면 안 \
             됩니다. 주어진 퀸은 옮길 수 없습니다.\n\n\
             열 번호 N개를 한 줄에 출력하고, 불가능하면 -1을 출력합니다. 조건에 맞는 배치는 모두 \
             정답입니다.\n\n\
             사이트가 주는 N은 30 이하이며, 빈 행이 적어도 하나 있습니다.",
    },
    example: "8\n0 0 5 0 0 0 0 3\n",
    many_answers: true,
    limits: Limits { time: Duration::from_secs(5), memory_mb: 512 },
    stop_time: None,
    extreme_time: None,
    site_limits: None,
    entry: Entry::Main,
};
