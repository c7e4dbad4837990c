"""What headings mean, in English and in both Chinese scripts."""

import re
from enum import Enum, auto
from functools import lru_cache

from twinboard.storage.spreadsheets.grid import Cell, plain


class Role(Enum):
    DATE = auto()
    TIME = auto()
    GAME = auto()
    NAME = auto()
    NET = auto()
    # A net, unless the table has a better one.
    AMOUNT = auto()
    BUY_IN = auto()
    REBUY = auto()
    CASH_OUT = auto()
    WON = auto()
    LOST = auto()
    TOTAL = auto()
    # What is missing for a game to sum to zero.
    CHECK = auto()
    # Figures about results, which are not results.
    STATISTIC = auto()
    NOTE = auto()


_WORDS = {
    Role.DATE: "date dates gamedate sessiondate nightdate dateplayed played playedon when datum fecha "
    "日期 日子 比賽日期 比赛日期 牌局日期 年月日",
    Role.TIME: "time timestamp datetime start end starttime endtime 時間 时间 時間戳記 时间戳记",
    Role.GAME: "game night day session round week event table gameno gameid sessionid gamenumber "
    "場次 场次 場 场 局 回合 牌局 桌 週次 周次",
    Role.NAME: "name names player players playername nickname who person member friend "
    "姓名 名字 名稱 名称 玩家 玩家名稱 玩家名称 玩家姓名 暱稱 昵称 牌友 成員 成员 選手 选手 人員 人员 參加者 参加者",
    Role.NET: "net pl pnl pandl profit profitloss netprofit netresult netpoints netscore netwinnings netamount "
    "winloss winlose wonlost gainloss 輸贏 输赢 盈虧 盈亏 損益 损益 淨額 净额 淨值 净值 淨利 净利 "
    "淨輸贏 净输赢 淨分 净分 勝負 胜负 盈利",
    Role.AMOUNT: "result results points point pts score scores amount winnings delta change "
    "分數 分数 得分 積分 积分 點數 点数 分 成績 成绩 戰績 战绩 結果 结果 金額 金额 結算 结算",
    Role.BUY_IN: "buyin buyins in totalbuyin totalbuyins totalin boughtin "
    "買入 买入 帶入 带入 本金 總買入 总买入 買入金額 买入金额",
    Role.REBUY: "rebuy rebuys addon addons topup 補碼 补码 加買 加买 重買 重买",
    Role.CASH_OUT: "cashout out buyout cashedout totalout payout stack finalstack final endingstack "
    "兌現 兑现 帶出 带出 賣出 卖出 結餘 结余 剩餘 剩余 離桌 离桌 退出 拿回",
    Role.WON: "won win 贏 赢",
    Role.LOST: "lost loss lose 輸 输",
    Role.TOTAL: "balance overall all ytd alltime cumulative running 總 总 共 共計 共计",
    Role.CHECK: "check checksum sumcheck diff difference discrepancy error off "
    "檢查 检查 核對 核对 驗算 验算 差額 差额 誤差 误差 校驗 校验",
    Role.STATISTIC: "# no nr number index id row rank ranking position pos place average avg mean median "
    "games cost fee best worst count wins losses winrate win% roi nights sessions gamesplayed "
    "nightsplayed attendance hands hours duration pot stakes year month season "
    "序號 序号 編號 编号 項次 项次 排名 名次 平均 平均分 最高 最低 局數 局数 場數 场数 次數 次数 人數 "
    "人数 勝率 胜率 出席 出席次數 出席次数 年 年份 月 月份 賽季 赛季",
    Role.NOTE: "note notes comment comments memo remark remarks description location venue where host hostedby "
    "winner loser weekday dow type category currency status paid email phone "
    "備註 备注 備注 附註 附注 說明 说明 地點 地点 場地 场地 主辦 主办 主人 東道主 东道主 "
    "贏家 赢家 冠軍 冠军 星期 類型 类型",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
_TOTAL = re.compile(r"\b(?:(?:sub|grand)?totals?|sum)\b|[合總总小累][計计]|[總总][和分額额共]|加[總总]")
_STATISTIC = re.compile(r"\b(?:average|avg|rank)\b|%|平均|排名")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_DECORATION = re.compile(r"[\s_/\\.:*&'$€£¥-]")


def role_of(cell: Cell | None) -> Role | None:
    return _role_of(cell.text) if cell else None


def is_only_total(cell: Cell) -> bool:
    """Whether a cell says Total and no more, unlike a note that mentions one."""
    return bool(_TOTAL.fullmatch(key_of(cell.text).removesuffix("balance")))


@lru_cache(maxsize=4096)
def key_of(text: str) -> str:
    """A heading without its case, spacing, punctuation and unit: `Buy-in (NT$)` is `buyin`."""
    return _DECORATION.sub("", _BRACKETED.sub("", plain(text)))


@lru_cache(maxsize=4096)
def _role_of(text: str) -> Role | None:
    simple, key = plain(text), key_of(text)
    if simple in ("+/-", "+-", "±"):
        return Role.NET
    # "Game #" and "日期 Date" mean what their first word does.
    first, _, second = simple.replace("/", " ").partition(" ")
    is_bilingual = first.isascii() != second.isascii() and key_of(second) in _ROLES
    role = (
        _ROLES.get(key) or _ROLES.get(key.strip("#")) or (_ROLES.get(key_of(first)) if is_bilingual else None)
    )
    if role is None and _TOTAL.search(simple):
        return Role.TOTAL
    if role is None and _STATISTIC.search(simple):
        return Role.STATISTIC
    return role
