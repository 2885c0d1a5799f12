## Conversation

talk_self = { CLAUSE($actor, "mutter") } to { THEMSELVES($actor) }.
talk_unfit = { CLAUSE($listener, "isn't") } much { $listener ->
    [plural] good at listening.
   *[other] of a listener.
}
talk_to_done = { CLAUSE($actor, "greet") } { OBJECT($listener) }.
ask_unknown = { CLAUSE($listener, "have") } nothing to say about that.
tell_unknown = { CLAUSE($listener, "listen") }, but { VERB($listener, "have") } nothing to add.
say_done = { $listener ->
    [nothing] { CLAUSE($actor, "say") } “{ $subject }”. There { -is } no reply.
   *[other] { CLAUSE($actor, "say") } “{ $subject }”. { CLAUSE($listener, "doesn't") } reply.
}
show_unknown = { CLAUSE($listener, "glance") } at { THE($item) } without much interest.
goodbye_done = { CLAUSE($actor, "say") } goodbye to { OBJECT($listener) }.
nobody_here = There { -is } nobody here to talk to.
topics_suggested = (You could ask { THE($listener) } about { NAME($subjects, join: "or") }.)
topics_none = Nothing in particular comes to mind.
dialogue_waiting = { CLAUSE($speaker, "be") } waiting for an answer.
dialogue_declined = { CLAUSE($actor, "let") } the matter drop.
dialogue_insisted = That needs an answer.
wake_unfit = { CLAUSE($item, "isn't") } asleep.

## Gifts

give_done = { CLAUSE($actor, "give") } { THE($item) } to { OBJECT($recipient) }.
give_self = { CLAUSE($actor, "can't") } give things to { THEMSELVES($actor) }.
give_unfit = { CLAUSE($recipient, "can't") } be given things.
give_unwanted = { CLAUSE($recipient, "doesn't") } want { THE($item) }.
ask_for_absent = { CLAUSE($listener, "doesn't") } have { THE($item) }.
ask_for_refused = { CLAUSE($listener, "won't") } part with { THE($item) }.

## Following

follow_self = To ask someone to come along, name them first{ $listener ->
        [nothing] {""}
       *[other] , as in “{ NAME($listener) }, follow me”
    }.
follow_done = { CLAUSE($actor, "agree") } to follow { OBJECT($item) }.
follow_here = { CLAUSE($item, "be") } right here.
follow_lost = { CLAUSE($actor, "doesn't") } know which way { SUBJECT($item) } went.
stay_done = { CLAUSE($actor, "agree") } to stay here.
