/** The words by which a table marks what is not data: notes, units, totals and missing values. */

/** A count of rows or a rule, as a database's client prints them, or a comment. */
export const ASIDE =
  /^(\(\d+ rows?( affected)?\)|\d+ (rows?|records?)( (in set|selected|found|returned).*)?|page \d+ of \d+|#+ .*|[-=+|: ]{3,})$/i;
/** The label of a note: "Source:". */
export const NOTE =
  /^((data )?sources?|(foot)?notes?( \d+)?|n\.?b\.?|key|legend|(last )?updated|(generated|exported|printed)( on| at| by)?) ?:/i;
/** The opening of a footnote or a footer. */
export const FOOTNOTE =
  /^([*†‡©¹²³]|[[(]?(\d\d?|[a-z])[\])] |(generated|exported|printed) (on|at|by) |end of )/i;
/** A currency, a share or a common measure, with any scale: "GBP m", "£000", "%", "in kg". */
export const UNIT =
  /^[([]?(in )?(\p{Sc}|%|°[CF]|(USD|EUR|GBP|[kmc]?[gml]|km|kWh|tonnes|units|thousands|millions|percent)\b)/u;
/** Any other cell of a row of units: something in brackets, or the label of the row. */
export const BRACKETED = /^[([].*[)\]]$|^units?:?$/i;

/** Labels that can only be those of a total, since nothing else has such a name. */
export const CERTAIN_TOTAL = /^((grand|sub|overall)[- ]?totals?|totals)\s*(:|\(.*\))?$/i;
/** Labels that may also be names, so the numbers of the row must confirm them. */
export const PLAIN_TOTAL = /^total:?$/i;
export const SUM =
  /^(totals?|sum|all|overall|summe|gesamt\w*|insgesamt|totaal|totale)\b|\b(sub-?)?totals?:?$/i;
export const MEAN = /^(overall )?(average|mean|avg)\b/i;

/** These are gaps among numbers or dates, but may be names, codes or grades among words. */
export const GAP_WORDS =
  /^(null|nan|nat|n[./]?a\.?|none|missing|unknown|undefined|tb[acd]|[-+]?inf(inity)?|x|\((blank|null)\))$/i;

/** A category or a column that stands for all the others: "All regions", "Total sales", "World". */
export const WHOLE =
  /^(grand |overall )?totals?\b|^(all|overall|combined|both|world(wide)?|global|national|nationwide)$|^(all|both) \p{L}+s$|^all (other )?(staff|people|combined)$|\btotal$/iu;
/** What marks a period that has not ended: "2024 (YTD)". */
export const UNFINISHED = /\s*[([]?\b([ymq]td|partial|incomplete|to date|so far)\b[)\]]?$/i;
