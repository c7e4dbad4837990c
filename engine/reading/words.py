"""The words that label a line, a row or a column, in English and Chinese."""

import re

ROW_BREAKS = r"/|\\⁄∕"
GAME = re.compile("game|遊戲|游戏|玩法", re.IGNORECASE)
OPTIONS = re.compile("options|房規|房规", re.IGNORECASE)
BOARD = re.compile(
    r"(?:boards?|community(?: cards)?|公共牌|公牌) ?#?[12ab一二]?|(?:first|second|1st|2nd) board",
    re.IGNORECASE,
)
HAND = re.compile("hand|dealt|draw|drawn|手牌|發牌|发牌", re.IGNORECASE)
DEAD = re.compile("dead|discards?|discarded|棄牌|弃牌|死牌", re.IGNORECASE)
NAME = re.compile("(?:player )?names?|players?|who|玩家|名字|姓名|名稱|名称|牌友", re.IGNORECASE)
ONESELF = re.compile("me|mine|my (?:hand|set|cards)|我|我的牌?", re.IGNORECASE)
REMARK = re.compile(
    "notes?|remarks?|comments?|date|time|results?|scores?|net|totals?|winner|source|(?:hand|deal|round) #?\\d+"
    "|備註|备注|日期|時間|时间|結果|结果|合計|合计|總計|总计",
    re.IGNORECASE,
)
MARKS = {
    "fantasyland": "fantasyland",
    "fl": "fantasyland",
    "夢幻樂園": "fantasyland",
    "梦幻乐园": "fantasyland",
    "button": "button",
}

_ROWS = (("top|front", "頭头前上"), ("middle|mid", "中"), ("bottom|back|btm|bot", "尾後后下底"))
# Its groups are the three rows, so a match's `lastindex` tells which it is.
ROW = re.compile(
    "|".join(
        rf"((?:{english})(?: (?:row|hand))?(?![a-z])|[{chinese}][墩道敦]?)" for english, chinese in _ROWS
    ),
    re.IGNORECASE,
)


def row_of(found: re.Match[str]) -> int:
    """From 0 for the top to 2 for the bottom, given a match of `ROW`."""
    return (found.lastindex or 0) - 1
