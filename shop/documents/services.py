"""The plain names of a shop's services, for the checks that must not rest on a guess."""

import re

_NAMES = {
    "return": r"return|(?:send|sent|take|bring)(?: it| them)? back|退货|退换|退回|寄回|能退|可以退",
    "refund": r"refund|reimburs|money back|退款|退钱",
    "exchange": r"exchang|换货|退换|调换",
    "warranty": r"warrant|guarantee|repair|保修|质保|维修",
    "delivery": r"deliver|ship|postage|carriage|courier|p&p|配送|送货|快递|运费|邮费|包邮|免邮",
    "express": r"express|expedit|next.day|overnight|same.day|priority|加急|特快|次日达",
    "collection": r"collect|pick.?up|自提|自取",
    "customs": r"customs|dut(?:y|ies)\b|关税|海关|清关",
    "tax": r"tax|vat\b|gst\b|(?<!关)税",
    "invoice": r"invoice|receipt|发票|账单",
    "gift": r"gift|礼品",
    "payment": r"payment|付款|支付",
    "sizing": r"siz(?:e|ing) (?:guide|chart)|尺码",
    "privacy": r"privacy|隐私",
}
_PATTERNS = {name: re.compile(rf"(?<![a-z])(?:{words})", re.I) for name, words in _NAMES.items()}
_ARRIVAL = re.compile(
    r"\barriv|\b(?:get|be|come) (?:here|there|it|them|to me)\b|\bin time\b"
    r"|(?:能|送|寄|收)到|赶得?上",
    re.I,
)


def speaks_of_arrival(text: str) -> bool:
    return _ARRIVAL.search(text) is not None


def services_in(text: str) -> set[str]:
    return {name for name, pattern in _PATTERNS.items() if pattern.search(text)}
