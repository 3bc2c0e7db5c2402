"""What deflate may quote from in an `r2.` link. Change one byte, and printed links no longer open.

It gives no key or ruleset a meaning. An option that is missing here only takes a few more bytes in a link.
"""

DICTIONARY = (
    # Topics and options
    '"players":""deck":""card_values":""first_dealer":""next_dealer":""cards_dealt":""first_discard":"'
    '"order_of_play":""tonk":""low_tonk":""all_spreads":""counting_the_deal":""two_tonks":""side_bet":""drawing":"'
    '"taking_the_discard":""claiming_a_discard":""spreads":""when_to_spread":""aces":""gaps_in_runs":""wild_cards":"'
    '"real_cards":""holding_back":""hits":""hits_per_turn":""discarding":""when_to_drop":""drop_limit":"'
    '"spread_before_drop":""wait_after_hit":""wait_after_spread":""wait_after_hitting":""several_waits":"'
    '"last_turn":""spreads_in_hand":""tonk_out":""out":""good_drop":""stock_out":""caught":""tied_drop":"'
    '"tie_for_lowest":""stake":""scoring":""match":""misdeal":""exposed_card":""playing_out_of_turn":"'
    '"false_spread":""false_tonk":""joining_and_leaving":""players":"deck.packs":"deck.jokers":"deck.without":'
    '"wild.cards":"wild.naturals.set":"wild.naturals.run":"values":"deal.cards":"deal.upcard":false,"deal.values":'
    '"deal.tonk_on":"deal.low_tonk":"deal.all_spread":"deal.tie":"first_to_show","all_win","best",'
    '"deal.first_dealer":"low_card","anyone","deal.next_dealer":"winner","winner_plays_first","taken_discard":"keep",'
    '"must_table","open_discards":"out_of_turn":"eat","slap","spreads.lay":"any_point","at_showdown",'
    '"spreads.ace":"high_or_low","spreads.hit_on":"runs","own","none","spreads.hits_per_turn":'
    '"spreads.in_hand":"free","spreads.compulsory":true,"drop.when":"before_discard","after_discard","any_time",'
    '"drop.max_count":"drop.tie":"wins","shared","wash","drop.needs_spread":true,"drop.wait_after_hit":'
    '"drop.wait_after_spread":"drop.wait_after_hitting":"drop.wait_stops":"drop_and_spread","drop.waits_stack":true,'
    '"drop.others_get_last_turn":true,"drop.last_turn":"hits_only","drop.zero_is_safe":true,"tonk_out":"spread_last",'
    '"two_spreads","stock_out":"discards_only","redeal","reshuffle","play_on","scoring.mode":"pot","points",'
    '"hands_won","scoring.by":"difference","scoring.target":"scoring.hands":"scoring.stake":"scoring.unit":'
    '"scoring.pays.deal_win":"scoring.pays.tonk_out":"scoring.pays.out":"scoring.pays.drop":"scoring.pays.stock_out":'
    '"scoring.pays.caught":"scoring.pays.tied":"scoring.pays.low_drop":"scoring.caught_pays":"below","lowest",'
    '"everyone","lowest_for_table","scoring.lowest_collects":"all_but_dropper","higher_hands","nobody",'
    '"scoring.tie_for_lowest":"first_in_turn","scoring.pot_penalty":"scoring.points.limit":'
    '"scoring.points.at_limit":"lowest_wins","scoring.points.winner_scores":"zero",'
    '"scoring.points.caught_multiplier":"scoring.points.caught_penalty":"scoring.points.tonk_bonus":'
    '"scoring.wins.deal_win":"scoring.wins.tonk_out":"scoring.wins.out":"scoring.wins.drop":"scoring.wins.stock_out":'
    '"scoring.wins.caught":"scoring.first_to":"side_bet":"words.drop":"words.hit":"words.spread":"words.set":'
    '"words.draw":"own_rules":'
    # Words that notes use
    "Grandma Grandpa Uncle Aunt Cousin Mom Dad Monday Tuesday Wednesday Thursday Friday Saturday Sunday January "
    "February March April May June July August September October November December Family Reunion Club Kitchen Table "
    "Night Game House Rules birthday kids children house money dollar quarter nickel dime penny chips drinks snacks "
    "food phones talking about cheating counts points score double triple twice again always never only must may not "
    "can't can’t don't don’t doesn't cannot allowed unless until before after during while when then than that this "
    "they them their there with without from into over under have has gets goes takes pays buys brings loses wins "
    "plays deals shuffles cuts draws shows holding face up face down out of turn left right first last next each "
    "every any other same more less lowest highest one two three four five aces kings queens jacks jokers deuces "
    "wild spades hearts diamonds clubs a run a set a book spreads hits knock drops caught a misdeal the deck the "
    "stock the discard pile the pot the stake the round the game the cards the loser the winner the dealer the "
    "player your hand your turn everyone anyone nobody. Whoever Everyone Anyone Nobody If you are If the is a for "
    "the of the to the and the in the on the at the table. "
    # Games
    '{"extends":"classic","title":"{"extends":"ante","title":""scoring.mode":"pot",{"extends":"bicycle","title":"'
    '"players":"2-5","wild.cards":[2],"wild.naturals.run":2,"deal.cards":7,"deal.tonk_on":"none",'
    '"spreads.lay":"at_showdown","spreads.in_hand":"free","drop.when":"before_discard","drop.max_count":5,'
    '"drop.wait_after_hit":0,"drop.others_get_last_turn":true,"drop.zero_is_safe":true,"stock_out":"redeal",'
    '"scoring.mode":"points","scoring.points.caught_multiplier":2,"words.drop":"knock",'
    '{"extends":"black-company","title":""players":"2-5","deal.low_tonk":{"15":2},"spreads.hit_on":"runs",'
    '"drop.wait_after_hit":0,"stock_out":"reshuffle","scoring.pays.tonk_out":1,'
    '"scoring.lowest_collects":"higher_hands",{"extends":"jokers","title":""deck.jokers":2,"wild.cards":["joker"],'
    '{"extends":"kitchen-table","title":""deal.values":{"ace":11},"deal.tonk_on":[50],"deal.tie":"first_to_show",'
    '"drop.when":"after_discard","drop.wait_after_hit":0,"stock_out":"play_on","scoring.mode":"hands_won",'
    '"words.drop":"knock","words.hit":"lay off",{"extends":"long-wait","title":""drop.wait_after_hit":3,'
    '"drop.wait_after_spread":1,{"extends":"low-tonk","title":""deal.low_tonk":{"9":3,"13":2},'
    '{"extends":"pagat","title":""drop.wait_after_hit":0,"stock_out":"discards_only",{"extends":"points","title":"'
    '"scoring.mode":"points",{"extends":"seven-card","title":""players":"2-6","wild.cards":[2],"deal.cards":7,'
    '"deal.tonk_on":"none","spreads.ace":"high_or_low","stock_out":"redeal",{"extends":"tunk","title":"'
    '"players":"2-5","wild.cards":[2],"wild.naturals.run":2,"deal.cards":7,"deal.tonk_on":"none",'
    '"spreads.in_hand":"free","drop.when":"before_discard","drop.max_count":5,"drop.wait_after_hit":0,'
    '"drop.others_get_last_turn":true,"stock_out":"redeal","scoring.mode":"points",'
    '"scoring.points.caught_multiplier":2,"words.drop":"knock",'
    # The commonest come last, where they are cheapest to quote
    '"side_bet":{"card":"high_spade","pays":1},"low_spade""values":{"ace":11,"jack":11,"queen":12,"king":13,"joker":'
    '"go down","meld","book","pluck","unlimited","deck.without":[8,9,10],"notes_left_out":"own_rules":{""color":"#'
    '"paper":"a4","date":"{"title":"Our Night Tonk","subtitle":""names":[""],"notes":["No .","The .","If you '
    '."],"players":"2-5","scoring.stake":0.25,"scoring.unit":"$"}'
).encode()
