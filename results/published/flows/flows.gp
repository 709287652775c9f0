# Redraw with: gnuplot flows.gp

name = 'flows'
data = name . '.csv'

# Colours that only tell series apart. None is orange or red, and each is dark enough for text.
set linetype 1 lc rgb '#5B49A8' lw 2.2
set linetype 2 lc rgb '#008A62' lw 2.2
set linetype 3 lc rgb '#B8509E' lw 2.2
set linetype 4 lc rgb '#937D00' lw 2.2
set linetype 5 lc rgb '#1593B0' lw 2.2
set linetype 6 lc rgb '#5E4B3C' lw 2.2
set linetype 7 lc rgb '#1F2F7A' lw 2.2
set linetype 8 lc rgb '#5C9218' lw 2.2
set linetype 9 lc rgb '#74246E' lw 2.2
set linetype 10 lc rgb '#5A7590' lw 2.2
set linetype 11 lc rgb '#14532D' lw 2.2
set linetype 12 lc rgb '#9370DB' lw 2.2
# Colours with a meaning: what diverges, what settles, what is exact, and what is only background.
set linetype 21 lc rgb '#D55000' lw 2.8
set linetype 22 lc rgb '#0072B2' lw 2.2
set linetype 23 lc rgb '#111111' lw 1.5
set linetype 24 lc rgb '#999999' lw 1.5
# Other shades of the first two, for several such lines in one panel.
set linetype 31 lc rgb '#8A2E00' lw 2.8
set linetype 32 lc rgb '#003A5E' lw 2.2
set linetype 41 lc rgb '#EE8433' lw 2.8
set linetype 42 lc rgb '#3FA0DC' lw 2.2
tints = '#F6C3A2 #BFDDF2 #BBBBBB #EEEEEE'
# The actions on a map. Neighbours in the list differ in lightness too.
categories = '#A295D8 #F5E7A1 #62B99E #F4CBE4 #BFA98F #C9ECEA #C877B2 #CDE3A6 #8FA5B8 #E4DFF5 #C2B03E #DDDDDD'
# Guides, text, quieter text, text on a bar, and the grid.
set linetype 25 lc rgb '#B5B5B5' lw 1
set linetype 26 lc rgb '#222222' lw 1
set linetype 27 lc rgb '#5F5F5F' lw 1
set linetype 28 lc rgb '#FFFFFF' lw 1
set linetype 29 lc rgb '#E6E6E6' lw 0.8
alarm = "set object rectangle from graph 0, 0 to graph 1, 1 behind fc rgb '#FDF0E7' fill solid 1 noborder"
rising = "set palette defined (0 '#FFFDE8', 1 '#E3EC7A', 2 '#8FD16A', 3 '#3FB08A', 4 '#8676BD')"
two_sided = "set palette defined (0 '#5BA3D0', 3.99 '#EAF3FA', 4.01 '#FCE9DB', 8 '#E8762C')"

set encoding utf8
set datafile separator comma
set datafile commentschars ''
set border 3 lc rgb '#8A8A8A' lw 1
set tics nomirror out scale 0.5 textcolor lt 27
set xtics offset 0, 0.45
set ytics offset 0.5, 0
set cbtics offset 0, 0.5 scale 0
set style fill solid 1 noborder
set clip two
set errorbars 0.8
unset key
clear_panel = 'unset label; unset arrow; unset object; unset colorbox; unset grid; unset logscale; \
    set format "%g"; set xtics autofreq; set ytics autofreq'
eval clear_panel
get(column) = strcol(column)
# gnuplot 5 reads a cell only up to its first comma.
same(cell, words) = strstrt(words . ',', cell . ',') == 1
is(column, words) = same(strcol(column), words)
clip(v, low, high) = v < low ? low : v > high ? high : v
log_of(v) = v > 0 ? log10(v) : NaN
positive(v) = v > 0 ? v : NaN
signed_log(v) = sgn(v) * log10(1 + abs(v))
# Pixels from the top left.
X(x) = x / width
Y(y) = 1 - y / height
up(y) = y / height

# Finds the ranges that are set, without drawing, and whether they are still those from (a, b) to (c, d).
$corners << END
1,1
2,2
END
measure(a, b, c, d) = 'set table $unused; plot $corners; unset table; \
    left = GPVAL_X_MIN; right = GPVAL_X_MAX; foot = GPVAL_Y_MIN; top = GPVAL_Y_MAX; \
    lowest = beyond(-20); highest = beyond(21); ' . \
    sprintf('same_x = is_at(left, %e) && is_at(right, %e); same_y = is_at(foot, %e) && is_at(top, %e)', a, c, b, d)
beyond(k) = is_log ? 10**clip(log10(foot) + k * (log10(top) - log10(foot)), -300., 300.) : foot + k * (top - foot)
between(v, a, b) = v >= (a < b ? a : b) - 1e-6 * abs(a < b ? a : b) && v <= (a < b ? b : a) + 1e-6 * abs(a < b ? b : a)
shown(x, y) = between(x, left, right) && between(y, foot, top)
is_at(v, a) = between(v, a, a)
level(y, pen) = shown(left, y) ? sprintf('set arrow from graph 0, first %e to graph 1, first %e nohead %s front', y, y, pen) : ''
mark(x, pen) = shown(x, foot) ? sprintf('set arrow from %e, graph 0 to %e, graph 1 nohead %s front', x, x, pen) : ''
# What lies more than 20 panels away is drawn as if there, since gnuplot would overflow.
near(v) = lowest < highest ? clip(v, lowest, highest) : clip(v, highest, lowest)

# An SVG file takes the reader's own sans-serif font.
plain(size) = sprintf('%s,%d', format eq 'svg' ? 'sans-serif' : 'DejaVu Sans', size)
bold(size) = sprintf('%s,%d', format eq 'svg' ? 'sans-serif Bold' : 'DejaVu Sans:Bold', size)
svg = "svg size width, height dynamic background 'white'"
png = 'pngcairo size 1.5 * width, 1.5 * height fontscale 1.125 linewidth 1.5 pointscale 2.1'
pdf = 'pdfcairo size width / 144, height / 144 fontscale 0.375 linewidth 1 pointscale 0.65'
terminal(format, size) = sprintf('set terminal %s noenhanced font plain(%d)', value(format), size)

# Each curve takes its rows and columns from the CSV file by their names. Guides are listed here.
set datafile columnheaders
place_2(cell) = \
    same(cell, "state 1 is updated") ? 0 : NaN
set table $curve_1 separator comma
plot data using (get("steps_out_of_20")):(place_2(get("name"))) with table \
    if (is("panel", "No ratios (wrong policy): TD is stable") && is("series", "updated") && is("part", "1"))
unset table
place_2(cell) = \
    same(cell, "state 1 is the TD target") ? 1 : NaN
set table $curve_2 separator comma
plot data using (get("steps_out_of_20")):(place_2(get("name"))) with table \
    if (is("panel", "No ratios (wrong policy): TD is stable") && is("series", "used as target") && is("part", "2"))
unset table
place_2(cell) = \
    same(cell, "state 2 is updated") ? 2 : NaN
set table $curve_3 separator comma
plot data using (get("steps_out_of_20")):(place_2(get("name"))) with table \
    if (is("panel", "No ratios (wrong policy): TD is stable") && is("series", "updated") && is("part", "3"))
unset table
place_2(cell) = \
    same(cell, "state 2 is the TD target") ? 3 : NaN
set table $curve_4 separator comma
plot data using (get("steps_out_of_20")):(place_2(get("name"))) with table \
    if (is("panel", "No ratios (wrong policy): TD is stable") && is("series", "used as target") && is("part", "4"))
unset table
place_2(cell) = \
    same(cell, "state 1 is updated") ? 0 : NaN
set table $curve_5 separator comma
plot data using (get("steps_out_of_20")):(place_2(get("name"))) with table \
    if (is("panel", "With ratios: TD diverges") && is("series", "updated") && is("part", "5"))
unset table
place_2(cell) = \
    same(cell, "state 1 is the TD target") ? 1 : NaN
set table $curve_6 separator comma
plot data using (get("steps_out_of_20")):(place_2(get("name"))) with table \
    if (is("panel", "With ratios: TD diverges") && is("series", "used as target") && is("part", "6"))
unset table
place_2(cell) = \
    same(cell, "state 2 is updated") ? 2 : NaN
set table $curve_7 separator comma
plot data using (get("steps_out_of_20")):(place_2(get("name"))) with table \
    if (is("panel", "With ratios: TD diverges") && is("series", "updated") && is("part", "7"))
unset table
place_2(cell) = \
    same(cell, "state 2 is the TD target") ? 3 : NaN
set table $curve_8 separator comma
plot data using (get("steps_out_of_20")):(place_2(get("name"))) with table \
    if (is("panel", "With ratios: TD diverges") && is("series", "used as target") && is("part", "8"))
unset table
place_2(cell) = \
    same(cell, "state 1 is updated") ? 0 : NaN
set table $curve_9 separator comma
plot data using (get("steps_out_of_20")):(place_2(get("name"))) with table \
    if (is("panel", "On-policy, with restarts: TD is stable") && is("series", "updated") && is("part", "9"))
unset table
place_2(cell) = \
    same(cell, "state 1 is the TD target") ? 1 : NaN
set table $curve_10 separator comma
plot data using (get("steps_out_of_20")):(place_2(get("name"))) with table \
    if (is("panel", "On-policy, with restarts: TD is stable") && is("series", "used as target") && is("part", "10"))
unset table
place_2(cell) = \
    same(cell, "state 2 is updated") ? 2 : NaN
set table $curve_11 separator comma
plot data using (get("steps_out_of_20")):(place_2(get("name"))) with table \
    if (is("panel", "On-policy, with restarts: TD is stable") && is("series", "updated") && is("part", "11"))
unset table
place_2(cell) = \
    same(cell, "state 2 is the TD target") ? 3 : NaN
set table $curve_12 separator comma
plot data using (get("steps_out_of_20")):(place_2(get("name"))) with table \
    if (is("panel", "On-policy, with restarts: TD is stable") && is("series", "used as target") && is("part", "12"))
unset table
set datafile nocolumnheaders

# Each panel's ranges and curves. Change a range here: the ticks, the grid and the labels follow.
# A label whose place leaves the range is hidden. To move it, change both pairs of numbers in its line.
axes_1 = '\
    set xrange [0:24]; \
    set yrange [3.5:-0.5]; \
    set grid xtics back lt 29; \
    is_log = 0'
plot_1 = '\
    plot $curve_1 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 24, \
        $curve_2 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 22, \
        $curve_3 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 24, \
        $curve_4 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 22'

axes_2 = '\
    set xrange [0:24]; \
    set yrange [3.5:-0.5]; \
    set grid xtics back lt 29; \
    is_log = 0'
plot_2 = '\
    plot $curve_5 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 24, \
        $curve_6 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 22, \
        $curve_7 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 24, \
        $curve_8 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 21'

axes_3 = '\
    set xrange [0:24]; \
    set yrange [3.5:-0.5]; \
    set grid xtics back lt 29; \
    is_log = 0'
plot_3 = '\
    plot $curve_9 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 24, \
        $curve_10 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 22, \
        $curve_11 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 24, \
        $curve_12 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 22'

# To draw less: gnuplot -e "formats = 'svg'; phone_formats = ''" flows.gp
if (!exists('formats')) { formats = 'svg png pdf' }
if (!exists('phone_formats')) { phone_formats = 'svg' }
width = 1000.0
height = 314.0
do for [format in formats] {
    eval terminal(format, 14)
    set output name . '.' . format
    set multiplot

    eval axes_1
    eval measure(0, 3.5, 24, -0.5)
    set margins at screen X(195), at screen X(422), at screen Y(218), at screen Y(110)
    if (same_x) { set xtics ("0" 0, "10" 10, "20" 20) }
    set ytics ("state 1 is updated" 0, "state 1 is the TD target" 1, "state 2 is updated" 2, "state 2 is the TD target" 3)
    if (shown(10, 0)) { set label "10" at first 10, 0 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    if (shown(10, 1)) { set label "10" at first 10, 1 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    if (shown(10, 2)) { set label "10" at first 10, 2 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    if (shown(10, 3)) { set label "10" at first 10, 3 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(0, 3.5, 24, -0.5)
    set margins at screen X(468), at screen X(695), at screen Y(218), at screen Y(110)
    if (same_x) { set xtics ("0" 0, "10" 10, "20" 20) }
    set ytics ("" 0, "" 1, "" 2, "" 3)
    if (shown(10, 0)) { set label "10" at first 10, 0 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    if (shown(0, 1)) { set label "0" at first 0, 1 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    if (shown(10, 2)) { set label "10" at first 10, 2 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    if (shown(20, 3)) { set label "20" at first 20, 3 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    eval plot_2; eval clear_panel

    eval axes_3
    eval measure(0, 3.5, 24, -0.5)
    set margins at screen X(741), at screen X(968), at screen Y(218), at screen Y(110)
    if (same_x) { set xtics ("0" 0, "10" 10, "20" 20) }
    set ytics ("" 0, "" 1, "" 2, "" 3)
    if (shown(1, 0)) { set label "1" at first 1, 0 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    if (shown(0, 1)) { set label "0" at first 0, 1 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    if (shown(19, 2)) { set label "19" at first 19, 2 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    if (shown(20, 3)) { set label "20" at first 20, 3 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    set label "In one-step TD, importance ratios change where steps lead, but not which states are updated" at screen X(14.0), Y(20.5) left font bold(17) tc lt 26 front
    set label "On θ → 2θ, each step updates the state that it leaves, and uses the next state as its target" at screen X(14.0), Y(45.5) left font plain(15) tc lt 27 front
    set label "No ratios (wrong policy):" at screen X(308.5), Y(73.5) center font plain(15) tc lt 26 front
    set label "TD is stable" at screen X(308.5), Y(92.5) center font plain(15) tc lt 26 front
    set label "With ratios:" at screen X(581.5), Y(73.5) center font plain(15) tc lt 26 front
    set label "TD diverges" at screen X(581.5), Y(92.5) center font plain(15) tc lt 26 front
    set label "On-policy, with restarts:" at screen X(854.5), Y(73.5) center font plain(15) tc lt 26 front
    set label "TD is stable" at screen X(854.5), Y(92.5) center font plain(15) tc lt 26 front
    set label "steps out of 20" at screen X(308.5), Y(255.5) center font plain(15) tc lt 26 front
    set label "steps out of 20" at screen X(581.5), Y(255.5) center font plain(15) tc lt 26 front
    set label "steps out of 20" at screen X(854.5), Y(255.5) center font plain(15) tc lt 26 front
    set label "With ratios, each step counts as many times as its ratio. Orange: a target more often than it is updated, even after" at screen X(14.0), Y(281.0) left font plain(13) tc lt 27 front
    set label "discounting by γ = 0.9. In the third panel, one step in 10 restarts in a random state, so state 1 is still updated." at screen X(14.0), Y(297.0) left font plain(13) tc lt 27 front
    eval plot_3; eval clear_panel
    unset multiplot
    unset output
}

# The same for a phone.
width = 360.0
height = 880.0
do for [format in phone_formats] {
    eval terminal(format, 12)
    set output name . '.phone.' . format
    set multiplot

    eval axes_1
    eval measure(0, 3.5, 24, -0.5)
    set margins at screen X(133), at screen X(328), at screen Y(287), at screen Y(147)
    if (same_x) { set xtics ("0" 0, "10" 10, "20" 20) }
    set ytics ("state 1 is updated" 0, "state 1 is the\nTD target" 1, "state 2 is updated" 2, "state 2 is the\nTD target" 3)
    if (shown(10, 0)) { set label "10" at first 10, 0 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    if (shown(10, 1)) { set label "10" at first 10, 1 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    if (shown(10, 2)) { set label "10" at first 10, 2 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    if (shown(10, 3)) { set label "10" at first 10, 3 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(0, 3.5, 24, -0.5)
    set margins at screen X(133), at screen X(328), at screen Y(517), at screen Y(377)
    if (same_x) { set xtics ("0" 0, "10" 10, "20" 20) }
    set ytics ("state 1 is updated" 0, "state 1 is the\nTD target" 1, "state 2 is updated" 2, "state 2 is the\nTD target" 3)
    if (shown(10, 0)) { set label "10" at first 10, 0 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    if (shown(0, 1)) { set label "0" at first 0, 1 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    if (shown(10, 2)) { set label "10" at first 10, 2 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    if (shown(20, 3)) { set label "20" at first 20, 3 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    eval plot_2; eval clear_panel

    eval axes_3
    eval measure(0, 3.5, 24, -0.5)
    set margins at screen X(133), at screen X(328), at screen Y(747), at screen Y(607)
    if (same_x) { set xtics ("0" 0, "10" 10, "20" 20) }
    set ytics ("state 1 is updated" 0, "state 1 is the\nTD target" 1, "state 2 is updated" 2, "state 2 is the\nTD target" 3)
    if (shown(1, 0)) { set label "1" at first 1, 0 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    if (shown(0, 1)) { set label "0" at first 0, 1 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    if (shown(19, 2)) { set label "19" at first 19, 2 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    if (shown(20, 3)) { set label "20" at first 20, 3 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    set label "In one-step TD, importance" at screen X(6.0), Y(19.0) left font bold(14) tc lt 26 front
    set label "ratios change where steps lead," at screen X(6.0), Y(37.0) left font bold(14) tc lt 26 front
    set label "but not which states are updated" at screen X(6.0), Y(55.0) left font bold(14) tc lt 26 front
    set label "On θ → 2θ, each step updates the state that" at screen X(6.0), Y(77.0) left font plain(13) tc lt 27 front
    set label "it leaves, and uses the next state as its target" at screen X(6.0), Y(93.0) left font plain(13) tc lt 27 front
    set label "No ratios (wrong policy):" at screen X(6.0), Y(114.0) left font bold(13) tc lt 26 front
    set label "TD is stable" at screen X(6.0), Y(130.0) left font bold(13) tc lt 26 front
    set label "steps out of 20" at screen X(230.5), Y(320.0) center font plain(13) tc lt 26 front
    set label "With ratios:" at screen X(6.0), Y(344.0) left font bold(13) tc lt 26 front
    set label "TD diverges" at screen X(6.0), Y(360.0) left font bold(13) tc lt 26 front
    set label "steps out of 20" at screen X(230.5), Y(550.0) center font plain(13) tc lt 26 front
    set label "On-policy, with restarts:" at screen X(6.0), Y(574.0) left font bold(13) tc lt 26 front
    set label "TD is stable" at screen X(6.0), Y(590.0) left font bold(13) tc lt 26 front
    set label "steps out of 20" at screen X(230.5), Y(780.0) center font plain(13) tc lt 26 front
    set label "With ratios, each step counts as many times" at screen X(6.0), Y(803.5) left font plain(12) tc lt 27 front
    set label "as its ratio. Orange: a target more often than" at screen X(6.0), Y(818.5) left font plain(12) tc lt 27 front
    set label "it is updated, even after discounting by γ =" at screen X(6.0), Y(833.5) left font plain(12) tc lt 27 front
    set label "0.9. In the third panel, one step in 10 restarts" at screen X(6.0), Y(848.5) left font plain(12) tc lt 27 front
    set label "in a random state, so state 1 is still updated." at screen X(6.0), Y(863.5) left font plain(12) tc lt 27 front
    eval plot_3; eval clear_panel
    unset multiplot
    unset output
}

# Renews the copies that the page saves.
if (formats eq 'svg png pdf') { system 'for kind in svg png pdf; do echo "document.currentScript.$kind = \"$(base64 <flows.$kind | tr -d "\n")\";"; done >flows.js' }
