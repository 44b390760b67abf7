/** Quoted and emphasized phrases, quoted speech with its speaker, and lines that lead in to a text. */
export const QUOTATIONS: string = String.raw`
family quotation
  for T in np[kind=name], n[bar=word], adj, s: T[X]/w[lex=*]/T[X] : X(quoted=*)
  for T in np, n: T[X]/w[lex=*]/T[X] : X(quoted=*) ~0.1
words quotation: "=straight “=curly ‘=single '=plain~0.5
words marker: "=straight ”=curly ’=single '=plain
# These close after the comma or stop that follows the quotation.
words quotation: "=straight-late “=curly-late
words marker: "=straight-late ”=curly-late

# Markdown.
family emphasis
  for T in np[kind=name], n[bar=word], adj, num: T[X]/w[lex=*]/T[X] : X(emphasis=*)
  for T in np, n, adv, pp: T[X]/w[lex=*]/T[X] : X(emphasis=*) ~0.1
words emphasis: ＊＊=stars ＊=star ＿＿=underscores ＿=underscore ｀=backtick
words marker: ＊＊=stars ＊=star ＿＿=underscores ＿=underscore ｀=backtick

# What is said is one opaque word, so that no rule can change it.
family speech
  speech[X]/w[lex=*]/np[X kind=name] : X(quoted=*)
words speech: "=straight “=curly ‘=single "=straight-late “=curly-late
family attribution
  s[E form=fin made=split]\speech[Y]/np[X agr=A]/vp[E form=fin agr=A] : E(inv=speech Arg0=X Speech=Y)
  s[E form=fin made=split]\speech[Y]/s[E form=fin] : E(inv=before Speech=Y) ~0.1
  vp[E]\vp[E form=verbal]/speech[Y] : E(Speech=Y)
words attribution: ,
family announcement
  vp[E]\vp[E form=verbal]/speech[Y] : E(announced=+ Speech=Y)
words announcement: :

# "Dear Ms Ames,"
family greeting
  sent[E]\np[E] : E(mood=greeting)
words greeting: ,
`;
