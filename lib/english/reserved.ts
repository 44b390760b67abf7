/** The words that the search or a built-in rule asks for by name. A test holds the list to their source. */
import { wordSet } from "./words/table.ts";

export const isReserved: (word: string) => boolean = wordSet(
  `about above absent accept accordingly account across add added adding addition additionally
  admittedly advise after afternoon afterward afterwards again against agent ago aim all allegedly
  almost alone along alongside also alternatively although altogether among amongst and animal
  annually another any anyone anything apart appear apply area argument around assistant attribute
  author average band barely base bear beat because become before beforehand behind being believe
  below beside besides better between beyond billion boot both breezy budget build building
  business but call can cannot capital captain career carry carve case cause census center centre
  chairman championship child childhood chilly client close cloudy club coach cold colon comma
  company comparison complain compose concede confide consequence consequently construct contain
  contracted contrary contrast conversely cool correspondingly cost cough could course crash
  create crew crore cup customer daily dark dash dawn day debut decibel defeat degree deny deserve
  design despite die direct director doctorate double downside dozen dpi drizzle dry during dusk
  each earlier early edition effect eigh eight either eleven emph emphasis ench end enough equally
  ese establish even evening event eventually ever every except fact faculty fail faint fairly
  fake fashion feature few fif final finally firm first firstly five flip foggy following for
  former fortune foul found founder four fps freeze freezing from fronted frosty further
  furthermore fut give good graduate gross group guest guide hail half hand hardly have having
  head headquarters hence her here herself him himself his holiday hope host hot hour however
  humid hundred hyphen ian ican icy ill illion important importantly include indeed ing inside
  instead intend into intro invent ish its just knock lack lakh last lastly late later latter
  launch league least less let like likewise lines locate lot love majority make manager manner
  manufacture many married marry master matter may maybe meantime meanwhile measure mention
  message midday midnight might mild million minute miss misty modal model money month monthly
  mood more moreover morning most much must name namely near nearly need neg neither never
  nevertheless next nin nine nobody none nonetheless noon nor not note nothing now number off
  offer once one only onto open opposite organization other our outside over overall overcast
  overnight own owner paint parent parenthesis part past people per percent perf perhaps person
  personnel phone place plan please plus population possibly pour prefer pregnant previously
  priced prize probably produce prog psi publish qualify quantity quarter quite quotation rain
  rainy range rarely rated reason reboot recently recommend refuse regard regardless related
  release reportedly require resident resignation respect respectively rest restart result retired
  retirement revenue ring roof said sale same save say saying scarcely score sculpt second
  secondly seem seldom self semicolon separately sequel serve set seven several share shareholder
  she shell shoot shortly should sick side similar similarly since situate six slash sleet slip
  sneeze snow some someone something soon speak specifically speech spite staff stall still stormy
  study stumble subsequently subsidiary such sunny support supposedly take teach team teen ten
  than that thaw the their then there thereafter therefore these they things third this those
  though thousand three thrice through throughout thus tie till time title today together token
  tomorrow tonight too top total true trust turn turnover twelf twelve twice two under unless
  unlike until unwell upside use vehicle vein very via vintage visit voice volt vomit want warm
  way week weekend weekly weigh well wet what when where whereas which whil while whilst who whom
  whose windy with within without words work worse would write year yearly yesterday yet you your`,
);
