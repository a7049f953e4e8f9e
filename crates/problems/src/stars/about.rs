//! The problem's statement.

use std::time::Duration;

use puri_judge::problem::About;
use puri_judge::{Entry, Limits};
use puri_text::Text;

pub(super) static ABOUT: About = About {
    id: "stars",
    site_id: "87377",
    title: Text { en: "Stars at Line Crossings", ko: "교점에 별 만들기" },
    origin: Text { en: "Programmers 87377", ko: "프로그래머스 87377" },
    exam: None,
    rules: Text { en: RULES_EN, ko: RULES_KO },
    example: "[[1, -1, 1], [1, 2, -8], [0, 1, 0], [2, 1, -4]]\n",
    many_answers: false,
    limits: Limits { time: Duration::from_secs(3), memory_mb: 512 },
    stop_time: Some(Duration::from_secs(10)),
    extreme_time: None,
    site_limits: None,
    entry: Entry::Function,
};

const RULES_EN: &str = "\
Each [A, B, C] in the input is the line Ax + By + C = 0. Wherever two lines cross and both \
coordinates are integers, there is a star.

Draw the smallest rectangle that holds every star, as a list of strings: * for a star and . for any \
other point, with the largest y in the first row and the smallest x on the left.

The lines Ax + By + E = 0 and Cx + Dy + F = 0 cross at x = (BF - ED) / (AD - BC) and \
y = (EC - AF) / (AD - BC). If AD = BC, they are parallel.

The site gives 2 to 1,000 different lines, with coefficients from -100,000 to 100,000 and never both \
A and B zero. There is at least one star, and the picture fits in 1,000 x 1,000, but it may lie very \
far from the origin.

Write a function, not a program: solution(line) in Python, JavaScript, C++ or Java, which returns the rows.";

const RULES_KO: &str = "\
입력의 [A, B, C]는 각각 직선 Ax + By + C = 0을 뜻합니다. 두 직선의 교점 가운데 x와 y가 모두 정수인 \
곳마다 별을 찍습니다.

별을 모두 담는 가장 작은 직사각형을 문자열 배열로 그립니다. 별은 *, 나머지 점은 .으로 나타내며, y가 가장 \
큰 줄이 맨 위에, x가 가장 작은 칸이 맨 왼쪽에 옵니다.

두 직선 Ax + By + E = 0과 Cx + Dy + F = 0의 교점은 x = (BF - ED) / (AD - BC), \
y = (EC - AF) / (AD - BC)입니다. AD = BC이면 두 직선은 평행합니다.

사이트에서는 서로 다른 직선이 2개 이상 1,000개 이하로 주어집니다. 계수는 -100,000 이상 100,000 이하이고 \
A와 B가 함께 0인 경우는 없습니다. 별은 적어도 하나 있고 그림은 1,000 x 1,000을 넘지 않지만, 원점에서 아주 \
멀리 떨어져 있을 수 있습니다.

프로그램 전체가 아니라 함수를 작성합니다. Python, JavaScript, C++, Java의 solution(line) 함수가 그림의 \
각 줄을 담은 배열을 반환하면 됩니다.";
