//! The limits of the library's engines, in words.

use puri_engines::queens::count::{self, MAX_SIZE};
use puri_engines::stars::{self, Lines, Picture};

use crate::error::Error;
use crate::source::grouped;
use crate::tr;

impl From<count::Error> for Error {
    fn from(cause: count::Error) -> Self {
        match cause {
            count::Error::Cancelled => Self::Interrupted,
            _ => Self::Message(tr!(
                "counting takes N from 1 to {MAX_SIZE}",
                "배치의 수는 N이 1 이상 {MAX_SIZE} 이하일 때만 셀 수 있습니다"
            )),
        }
    }
}

impl From<stars::Error> for Error {
    fn from(cause: stars::Error) -> Self {
        let (stars, cells) = (grouped(Lines::MAX_STARS), grouped(Picture::MAX_CELLS));
        match cause {
            stars::Error::Cancelled => Self::Interrupted,
            stars::Error::PictureTooLarge => Self::Message(tr!(
                "the picture would pass the limit of {cells} cells; `puri stars points` lists the stars however far apart they are",
                "그림이 한도인 {cells}칸을 넘습니다. 멀리 떨어진 별은 `puri stars points`로 좌표를 볼 수 있습니다"
            )),
            _ => Self::Message(tr!(
                "the lines make more stars than the limit of {stars}",
                "별의 개수가 한도인 {stars}개를 넘습니다"
            )),
        }
    }
}
