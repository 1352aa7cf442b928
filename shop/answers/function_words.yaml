# Words that make a sentence a question, and say nothing of its subject.
en: a, about, actually, all, also, am, an, and, any, anybody, anyone, anything, are, as, at, be,
  been, but, by, can, could, did, do, does, doesn't, don't, even, exactly, for, from, get, got, had,
  has, have, he, her, hey, hi, his, hmm, how, i, i'd, i'll, i'm, i've, if, in, is, isn't, it, it's,
  item, its, just, kind, know, me, might, much, my, of, oh, ok, okay, on, one, ones, or, please,
  product, quite, really, she, should, so, some, sort, tell, thank, thanks, that, the, their, them,
  then, there, these, they, thing, this, those, to, too, very, was, we, well, were, what, what's,
  whats, when, where, whether, which, who, why, will, with, won't, wondering, would, you, your
zh: 吗, 呢, 吧, 啊, 呀, 嘛, 么, 哦, 嗯, 的, 了, 得, 着, 是, 不, 有, 没, 能, 会, 可以, 可, 要, 是不是, 有没有, 能不能,
  会不会, 可不可以, 是否, 能否, 没有, 不会, 不能, 这, 那, 这个, 那个, 这款, 那款, 这件, 这双, 这些, 它, 它们, 个, 款, 件,
  双, 我, 你, 您, 你们, 请问, 问, 一下, 想, 知道, 什么, 啥, 怎么, 怎么样, 怎样, 如何, 多少, 多, 几, 哪, 哪个, 哪些, 哪款, 还,
  也, 都, 就, 很, 太, 在, 和, 给, 大概, 到底, 的话, 起来, 东西, 里, 里面, 谢谢, 你好
