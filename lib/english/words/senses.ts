/** Verbs whose sense is set by their object: "catch a cold" and "catch a ball". */
import { wordTable } from "./table.ts";

/** Each row is a verb's sense, and the nouns that give it that sense. */
const senses = wordTable(`
  take:travel,bus,train,taxi,cab,tram,ferry,plane,flight,subway,tube,lift
  take:picture,photo,photograph,picture,selfie,video
  take:rest,nap,break,rest,bath,shower,walk,stroll,holiday,vacation
  take:study,exam,test,course,class,lesson
  take:time,second,minute,hour,day,week,month,year,time
  take:fixed,place,part,care,charge,control,office,action,advantage,risk,chance,look,lead,seat
  catch:illness,cold,flu,virus,fever,infection,disease,chill
  catch:travel,bus,train,taxi,tram,ferry,plane,flight
  catch:fixed,fire,glimpse,breath,eye,attention
  miss:travel,bus,train,tram,ferry,plane,flight,connection
  miss:fail,penalty,shot,target,chance,deadline
  run:race,race,marathon,mile,kilometre,kilometer,lap
  run:execute,test,program,script,query,experiment
  run:fixed,risk,bath,errand,fever,deficit
  play:music,piano,violin,guitar,cello,flute,drum,trumpet,saxophone,clarinet,organ,harp,bass
  play:fixed,role,part,trick,joke
  lose:fixed,temper,patience,weight,mind,nerve,interest,hope,control,consciousness,life,way,touch
  lose:contest,game,match,race,election,war,battle,final,case,bet
  make:earn,money,profit,loss,fortune,living
  make:fixed,mistake,error,decision,promise,speech,call,effort,sense,progress,friend,noise,bed,history
  have:meal,breakfast,brunch,lunch,dinner,supper
  have:fixed,baby,accident,fun,nap,argument,dream
  pay:fixed,attention,visit,tribute,compliment,respect
  hold:event,meeting,party,election,conference,concert,festival,ceremony
  hold:own,record,title,degree,patent,licence,license,post,office
  hold:fixed,breath,grudge
  break:fixed,record,law,rule,promise,news,silence,habit,heart
  keep:fixed,promise,secret,diary,pace,word
  give:fixed,birth,way,rise,speech,talk,lecture
  draw:fixed,crowd,attention,conclusion,criticism,breath,blood
  raise:family,child,son,daughter,family
  raise:collect,money,fund,capital
  raise:fixed,question,issue,concern,alarm,awareness,doubt
  throw:fixed,party,tantrum,fit
  serve:fixed,sentence,term,purpose
`);

let byPhrase: ReadonlyMap<string, string> | undefined;

/** A name for the sense that a verb has with an object; "" for its plain sense. */
export function senseOf(verb: string, object: string): string {
  byPhrase ??= new Map([...senses()].flatMap(([row, nouns]) => {
    const [own, sense] = row.split(":");
    // No two fixed phrases can share their verb.
    return nouns.map((noun) =>
      [`${own} ${noun}`, sense === "fixed" ? `(${noun})` : sense] as const
    );
  }));
  return byPhrase.get(`${verb} ${object}`) ?? "";
}
