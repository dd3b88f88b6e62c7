# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_showdown_global_optspecs
    string join \n game= players= hi-lo separate-decks summary board= keep= board-last ignore-text f/file= o/output= errors-only format= color= stats j/threads= no-mmap kernel= engine= seats= h/help V/version
end

function __fish_showdown_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_showdown_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_showdown_using_subcommand
    set -l cmd (__fish_showdown_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c showdown -n "__fish_showdown_needs_command" -l game -d 'stud, five, holdem, omaha, omaha5, omaha6, short-deck, razz, deuce-to-seven [default: stud]' -r -f -a "stud\t''
five\t''
holdem\t''
omaha\t''
omaha5\t''
omaha6\t''
short-deck\t''
razz\t''
deuce-to-seven\t''"
complete -c showdown -n "__fish_showdown_needs_command" -l players -d 'Hands a line: 2 to 10, or any [default: 2]' -r
complete -c showdown -n "__fish_showdown_needs_command" -l board -d 'The board\'s column, or several as in flop+turn+river' -r
complete -c showdown -n "__fish_showdown_needs_command" -l keep -d 'Copy these columns into the results, which are then csv unless they go to a terminal' -r
complete -c showdown -n "__fish_showdown_needs_command" -s f -l file -d 'Read this file, or - for standard input' -r -F
complete -c showdown -n "__fish_showdown_needs_command" -s o -l output -d 'Write to this file instead of standard output' -r -F
complete -c showdown -n "__fish_showdown_needs_command" -l format -d 'text, pretty, csv, jsonl [default: pretty on a terminal, else text]' -r -f -a "text\t''
pretty\t''
csv\t''
jsonl\t''"
complete -c showdown -n "__fish_showdown_needs_command" -l color -d 'auto, always, never auto honours NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c showdown -n "__fish_showdown_needs_command" -s j -l threads -d 'Worker threads [default: all cores]' -r
complete -c showdown -n "__fish_showdown_needs_command" -l kernel -d 'auto, portable, avx2, avx512, neon' -r -f -a "auto\t''
portable\t''
avx2\t''
avx512\t''
neon\t''"
complete -c showdown -n "__fish_showdown_needs_command" -l engine -d 'auto, table, compute auto takes the table for files from 512 MiB [env: SHOWDOWN_ENGINE]' -r -f -a "auto\t''
table\t''
compute\t''"
complete -c showdown -n "__fish_showdown_needs_command" -l seats -d 'Read a table with a header: these are the seats\' columns, in order; a+b joins two columns' -r
complete -c showdown -n "__fish_showdown_needs_command" -l hi-lo -d 'Split each pot with the best low of eight or better'
complete -c showdown -n "__fish_showdown_needs_command" -l separate-decks -d 'Let a card be in several hands'
complete -c showdown -n "__fish_showdown_needs_command" -l summary -d 'Print totals instead of a result for each line'
complete -c showdown -n "__fish_showdown_needs_command" -l board-last -d 'The hands come before the board'
complete -c showdown -n "__fish_showdown_needs_command" -l ignore-text -d 'Skip what is not cards, such as ids and labels'
complete -c showdown -n "__fish_showdown_needs_command" -l errors-only -d 'Print only the illegal lines\' results'
complete -c showdown -n "__fish_showdown_needs_command" -l stats -d 'Print the time and the rates on standard error'
complete -c showdown -n "__fish_showdown_needs_command" -l no-mmap -d 'Read the file instead of mapping it; a mapped file must not be rewritten during the run'
complete -c showdown -n "__fish_showdown_needs_command" -s h -l help -d 'Print help'
complete -c showdown -n "__fish_showdown_needs_command" -s V -l version -d 'Print version'
complete -c showdown -n "__fish_showdown_needs_command" -a "value" -d 'Print the value of one hand a line, such as 1 to 7462 at high'
complete -c showdown -n "__fish_showdown_needs_command" -a "equity" -d 'Print each hand\'s exact share of the pot, over all boards to come'
complete -c showdown -n "__fish_showdown_needs_command" -a "ranges" -d 'Print each range\'s share of the pot, as for AKs vs QQ+,AK'
complete -c showdown -n "__fish_showdown_needs_command" -a "history" -d 'Audit hand histories, and show how much of the winnings was luck'
complete -c showdown -n "__fish_showdown_needs_command" -a "generate" -d 'Write random deals'
complete -c showdown -n "__fish_showdown_needs_command" -a "bench" -d 'Measure this machine'
complete -c showdown -n "__fish_showdown_needs_command" -a "compare" -d 'Set saved measurements side by side'
complete -c showdown -n "__fish_showdown_needs_command" -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c showdown -n "__fish_showdown_using_subcommand value" -l game -d 'stud, five, holdem, omaha, omaha5, omaha6, short-deck, razz, deuce-to-seven [default: stud]' -r -f -a "stud\t''
five\t''
holdem\t''
omaha\t''
omaha5\t''
omaha6\t''
short-deck\t''
razz\t''
deuce-to-seven\t''"
complete -c showdown -n "__fish_showdown_using_subcommand value" -l seats -d 'Read a table with a header: these are the seats\' columns, in order; a+b joins two columns' -r
complete -c showdown -n "__fish_showdown_using_subcommand value" -l board -d 'The board\'s column, or several as in flop+turn+river' -r
complete -c showdown -n "__fish_showdown_using_subcommand value" -l keep -d 'Copy these columns into the results, which are then csv unless they go to a terminal' -r
complete -c showdown -n "__fish_showdown_using_subcommand value" -s f -l file -d 'Read this file, or - for standard input' -r -F
complete -c showdown -n "__fish_showdown_using_subcommand value" -s o -l output -d 'Write to this file instead of standard output' -r -F
complete -c showdown -n "__fish_showdown_using_subcommand value" -l format -d 'text, pretty, csv, jsonl [default: pretty on a terminal, else text]' -r -f -a "text\t''
pretty\t''
csv\t''
jsonl\t''"
complete -c showdown -n "__fish_showdown_using_subcommand value" -l color -d 'auto, always, never auto honours NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c showdown -n "__fish_showdown_using_subcommand value" -s j -l threads -d 'Worker threads [default: all cores]' -r
complete -c showdown -n "__fish_showdown_using_subcommand value" -l kernel -d 'auto, portable, avx2, avx512, neon' -r -f -a "auto\t''
portable\t''
avx2\t''
avx512\t''
neon\t''"
complete -c showdown -n "__fish_showdown_using_subcommand value" -l hi-lo -d 'Also print the value of the low, or 0'
complete -c showdown -n "__fish_showdown_using_subcommand value" -l board-last -d 'The hands come before the board'
complete -c showdown -n "__fish_showdown_using_subcommand value" -l ignore-text -d 'Skip what is not cards, such as ids and labels'
complete -c showdown -n "__fish_showdown_using_subcommand value" -l errors-only -d 'Print only the illegal lines\' results'
complete -c showdown -n "__fish_showdown_using_subcommand value" -l stats -d 'Print the time and the rates on standard error'
complete -c showdown -n "__fish_showdown_using_subcommand value" -l no-mmap -d 'Read the file instead of mapping it; a mapped file must not be rewritten during the run'
complete -c showdown -n "__fish_showdown_using_subcommand value" -s h -l help -d 'Print help'
complete -c showdown -n "__fish_showdown_using_subcommand equity" -l game -d 'stud, five, holdem, omaha, omaha5, omaha6, short-deck, razz, deuce-to-seven [default: holdem]; it must have a board' -r -f -a "stud\t''
five\t''
holdem\t''
omaha\t''
omaha5\t''
omaha6\t''
short-deck\t''
razz\t''
deuce-to-seven\t''"
complete -c showdown -n "__fish_showdown_using_subcommand equity" -l players -d 'Hands a line: 2 to 10, or any [default: any]' -r
complete -c showdown -n "__fish_showdown_using_subcommand equity" -l dead -d 'Take these cards out of the deck' -r
complete -c showdown -n "__fish_showdown_using_subcommand equity" -l board -d 'The board\'s column, or several as in flop+turn+river' -r
complete -c showdown -n "__fish_showdown_using_subcommand equity" -l keep -d 'Copy these columns into the results, which are then csv unless they go to a terminal' -r
complete -c showdown -n "__fish_showdown_using_subcommand equity" -s f -l file -d 'Read this file, or - for standard input' -r -F
complete -c showdown -n "__fish_showdown_using_subcommand equity" -s o -l output -d 'Write to this file instead of standard output' -r -F
complete -c showdown -n "__fish_showdown_using_subcommand equity" -l format -d 'text, pretty, csv, jsonl [default: pretty on a terminal, else text]' -r -f -a "text\t''
pretty\t''
csv\t''
jsonl\t''"
complete -c showdown -n "__fish_showdown_using_subcommand equity" -l color -d 'auto, always, never auto honours NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c showdown -n "__fish_showdown_using_subcommand equity" -s j -l threads -d 'Worker threads [default: all cores]' -r
complete -c showdown -n "__fish_showdown_using_subcommand equity" -l kernel -d 'auto, portable, avx2, avx512, neon' -r -f -a "auto\t''
portable\t''
avx2\t''
avx512\t''
neon\t''"
complete -c showdown -n "__fish_showdown_using_subcommand equity" -l seats -d 'Read a table with a header: these are the seats\' columns, in order; a+b joins two columns' -r
complete -c showdown -n "__fish_showdown_using_subcommand equity" -l hi-lo -d 'Split each pot with the best low of eight or better'
complete -c showdown -n "__fish_showdown_using_subcommand equity" -l board-last -d 'The hands come before the board'
complete -c showdown -n "__fish_showdown_using_subcommand equity" -l ignore-text -d 'Skip what is not cards, such as ids and labels'
complete -c showdown -n "__fish_showdown_using_subcommand equity" -l errors-only -d 'Print only the illegal lines\' results'
complete -c showdown -n "__fish_showdown_using_subcommand equity" -l stats -d 'Print the time and the rates on standard error'
complete -c showdown -n "__fish_showdown_using_subcommand equity" -l no-mmap -d 'Read the file instead of mapping it; a mapped file must not be rewritten during the run'
complete -c showdown -n "__fish_showdown_using_subcommand equity" -s h -l help -d 'Print help'
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -l game -d 'stud, five, holdem, omaha, omaha5, omaha6, short-deck, razz, deuce-to-seven [default: holdem]; it must have a board' -r -f -a "stud\t''
five\t''
holdem\t''
omaha\t''
omaha5\t''
omaha6\t''
short-deck\t''
razz\t''
deuce-to-seven\t''"
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -l dead -d 'Take these cards out of the deck' -r
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -l by -d 'hand, card or made: split the first range\'s equity by its hands, the next card, or made hands and draws' -r -f -a "hand\t''
card\t''
made\t''"
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -l samples -d 'Always sample, with at least so many deals [default: 4000000, where exact would be slower]' -r
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -l seed -d 'The same seed gives the same samples [default: 0]' -r
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -s f -l file -d 'Read this file, or - for standard input' -r -F
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -s o -l output -d 'Write to this file instead of standard output' -r -F
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -l format -d 'text, pretty, csv, jsonl [default: pretty on a terminal, else text]' -r -f -a "text\t''
pretty\t''
csv\t''
jsonl\t''"
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -l color -d 'auto, always, never auto honours NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -s j -l threads -d 'Worker threads [default: all cores]' -r
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -l kernel -d 'auto, portable, avx2, avx512, neon' -r -f -a "auto\t''
portable\t''
avx2\t''
avx512\t''
neon\t''"
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -l hi-lo -d 'Split each pot with the best low of eight or better'
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -l exact -d 'Never sample'
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -l errors-only -d 'Print only the illegal lines\' results'
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -l stats -d 'Print the time and the rates on standard error'
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -l no-mmap -d 'Read the file instead of mapping it; a mapped file must not be rewritten during the run'
complete -c showdown -n "__fish_showdown_using_subcommand ranges" -s h -l help -d 'Print help'
complete -c showdown -n "__fish_showdown_using_subcommand history" -l player -d 'Show only this player; repeat it for several' -r
complete -c showdown -n "__fish_showdown_using_subcommand history" -l chart -d 'Draw the running winnings as a picture' -r -F
complete -c showdown -n "__fish_showdown_using_subcommand history" -l format -d 'csv or jsonl, for every hand [default: the summary]' -r -f -a "text\t''
pretty\t''
csv\t''
jsonl\t''"
complete -c showdown -n "__fish_showdown_using_subcommand history" -s o -l output -d 'Write to this file instead of standard output' -r -F
complete -c showdown -n "__fish_showdown_using_subcommand history" -l color -d 'auto, always, never auto honours NO_COLOR' -r -f -a "auto\t''
always\t''
never\t''"
complete -c showdown -n "__fish_showdown_using_subcommand history" -s j -l threads -d 'Worker threads [default: all cores]' -r
complete -c showdown -n "__fish_showdown_using_subcommand history" -l summary -d 'With csv or jsonl, print each player\'s totals'
complete -c showdown -n "__fish_showdown_using_subcommand history" -l no-mmap -d 'Read large files instead of mapping them'
complete -c showdown -n "__fish_showdown_using_subcommand history" -s h -l help -d 'Print help'
complete -c showdown -n "__fish_showdown_using_subcommand generate" -l lines -d 'How many lines to write' -r
complete -c showdown -n "__fish_showdown_using_subcommand generate" -l size -d 'Write as many lines as fit, such as 4GB or 512MiB' -r
complete -c showdown -n "__fish_showdown_using_subcommand generate" -l seed -d 'The same seed gives the same deals [default: 0]' -r
complete -c showdown -n "__fish_showdown_using_subcommand generate" -l game -d 'stud, five, holdem, omaha, omaha5, omaha6, short-deck, razz, deuce-to-seven [default: stud]' -r -f -a "stud\t''
five\t''
holdem\t''
omaha\t''
omaha5\t''
omaha6\t''
short-deck\t''
razz\t''
deuce-to-seven\t''"
complete -c showdown -n "__fish_showdown_using_subcommand generate" -l players -d 'Hands a line: 2 to 10, or any [default: 2]' -r
complete -c showdown -n "__fish_showdown_using_subcommand generate" -l illegal -d 'The share of lines to spoil, from 0 to 1' -r
complete -c showdown -n "__fish_showdown_using_subcommand generate" -s j -l threads -d 'Worker threads [default: all cores]' -r
complete -c showdown -n "__fish_showdown_using_subcommand generate" -s o -l output -d 'Write to this file instead of standard output' -r -F
complete -c showdown -n "__fish_showdown_using_subcommand generate" -s h -l help -d 'Print help'
complete -c showdown -n "__fish_showdown_using_subcommand bench" -s f -l file -d 'Time this file of deals instead of generated ones' -r -F
complete -c showdown -n "__fish_showdown_using_subcommand bench" -l size -d 'How much to generate [default: 256MB]' -r
complete -c showdown -n "__fish_showdown_using_subcommand bench" -l game -d 'stud, five, holdem, omaha, omaha5, omaha6, short-deck, razz, deuce-to-seven [default: stud]' -r -f -a "stud\t''
five\t''
holdem\t''
omaha\t''
omaha5\t''
omaha6\t''
short-deck\t''
razz\t''
deuce-to-seven\t''"
complete -c showdown -n "__fish_showdown_using_subcommand bench" -l players -d 'Hands a line: 2 to 10, or any [default: 2]' -r
complete -c showdown -n "__fish_showdown_using_subcommand bench" -s j -l threads -d 'The most threads to time [default: all cores]' -r
complete -c showdown -n "__fish_showdown_using_subcommand bench" -l label -d 'What `showdown compare` calls this report' -r
complete -c showdown -n "__fish_showdown_using_subcommand bench" -l json -d 'Save a report for `showdown compare`' -r -F
complete -c showdown -n "__fish_showdown_using_subcommand bench" -s h -l help -d 'Print help'
complete -c showdown -n "__fish_showdown_using_subcommand compare" -l format -d 'text, or csv with a row for each report and measurement [default: text]' -r -f -a "text\t''
csv\t''"
complete -c showdown -n "__fish_showdown_using_subcommand compare" -s h -l help -d 'Print help'
complete -c showdown -n "__fish_showdown_using_subcommand help; and not __fish_seen_subcommand_from value equity ranges history generate bench compare help" -f -a "value" -d 'Print the value of one hand a line, such as 1 to 7462 at high'
complete -c showdown -n "__fish_showdown_using_subcommand help; and not __fish_seen_subcommand_from value equity ranges history generate bench compare help" -f -a "equity" -d 'Print each hand\'s exact share of the pot, over all boards to come'
complete -c showdown -n "__fish_showdown_using_subcommand help; and not __fish_seen_subcommand_from value equity ranges history generate bench compare help" -f -a "ranges" -d 'Print each range\'s share of the pot, as for AKs vs QQ+,AK'
complete -c showdown -n "__fish_showdown_using_subcommand help; and not __fish_seen_subcommand_from value equity ranges history generate bench compare help" -f -a "history" -d 'Audit hand histories, and show how much of the winnings was luck'
complete -c showdown -n "__fish_showdown_using_subcommand help; and not __fish_seen_subcommand_from value equity ranges history generate bench compare help" -f -a "generate" -d 'Write random deals'
complete -c showdown -n "__fish_showdown_using_subcommand help; and not __fish_seen_subcommand_from value equity ranges history generate bench compare help" -f -a "bench" -d 'Measure this machine'
complete -c showdown -n "__fish_showdown_using_subcommand help; and not __fish_seen_subcommand_from value equity ranges history generate bench compare help" -f -a "compare" -d 'Set saved measurements side by side'
complete -c showdown -n "__fish_showdown_using_subcommand help; and not __fish_seen_subcommand_from value equity ranges history generate bench compare help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
