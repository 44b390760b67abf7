/** Names that WordNet lacks or ranks too low (model-labelled). */
import { wordSet } from "./table.ts";

/** Common words that are likelier to be names where they open a sentence bare. */
export const isLikelyName: (word: string) => boolean = wordSet(
  `ada alba amber anna april archer ash baker barber basil ben berg bill billy bishop blake bob bobby
  bonnie brad brandy brook brown bud butler candy carl carol carpenter carter chad chase chelsea chip
  chuck clay cliff cole collier cook cooper craig crystal daisy dale dawn dean derrick dick dolly don
  dot drake drew duke earl eve fern finch fisher fletcher flora ford foster fox frank gale gene glen
  grace graham grant gray green griffin guy hall hank harper harry hazel heath heather henry hill
  holly hunter iris ivy jack jade jake jasmine jasper jay jean jenny jerry jess jill jimmy joe joey
  john johnny jordan josh june kelly ken king kirk kit kitty knight lance lee lily louis maria marina
  mark marshall martin mason mat matt max may mike miller molly morgan morris nan nelson newton nick
  olive oscar pam parker pat patty pearl peg penny peter piper polly poppy porter potter randy ray
  reed rex rick rob robin rod rosa rose rosemary ruby ruth sally sandy shaw sherry sonny spencer sue
  tanner taylor ted teddy terry tim timothy toby tom tommy tony troy tucker turner victor victoria
  violet wade walker wally ward warren weaver will willow wolf wood wright young zed
  bath berlin bolivia boston brazil canada china cologne cork derby earth geneva guinea hamburg hull india
  japan jersey lima mobile morocco nice oxford panama phoenix texas turkey wellington
  acme adobe amazon apple arsenal boeing chevron jaguar java mercury oracle python shell tesla
  wolves rangers spurs`,
);

export const isGivenName: (word: string) => boolean = wordSet(
  `aisha alex ali alice amir amy ana ann anna anne ben bob carl chen chloe chris claire dan dave dawn
  diego elena ella emma eva faith fatima grace hana hannah harry hope ian ivan jack james jane jim jo
  joe john joy juan julia kate ken kim laura liam lisa liz lucy luis maria mark matt maya mei mia mike
  mohammed nadia nick nina noah olivia omar paul peter priya raj rosa rose ruth sam sara sarah sofia
  sophie sue tim tom tony wei yuki zoe`,
);
