# Redraw with: gnuplot mountain-car.gp

name = 'mountain-car'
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
set table $curve_1 separator comma
plot data using (get("step")):(get("value_error")):(get("value_error_low")):(get("value_error_high")) with table \
    if (is("panel", "The values, while learning") && is("series", "Sarsa"))
unset table
set table $curve_2 separator comma
plot data using (get("step")):(get("value_error")):(get("value_error_low")):(get("value_error_high")) with table \
    if (is("panel", "The values, while learning") && is("series", "Q-learning, gamma=0.99") && is("gamma", "0.99"))
unset table
set table $curve_3 separator comma
plot data using (get("step")):(get("value_error")):(get("value_error_low")):(get("value_error_high")) with table \
    if (is("panel", "The values, while learning") && is("series", "Q-learning, gamma=1") && is("gamma", "1"))
unset table
set table $curve_4 separator comma
plot data using (get("value_error_at_the_end")):(get("steps_to_the_goal")) with table \
    if (is("panel", "Each run's final policy: a large error need not mean a bad one") && is("series", "Sarsa"))
unset table
set table $curve_5 separator comma
plot data using (get("value_error_at_the_end")):(get("steps_to_the_goal")) with table \
    if (is("panel", "Each run's final policy: a large error need not mean a bad one") && is("series", "Q-learning, gamma=0.99") && is("gamma", "0.99"))
unset table
set table $curve_6 separator comma
plot data using (get("value_error_at_the_end")):(get("steps_to_the_goal")) with table \
    if (is("panel", "Each run's final policy: a large error need not mean a bad one") && is("series", "Q-learning, gamma=1") && is("gamma", "1"))
unset table
set datafile nocolumnheaders

# Each panel's ranges and curves. Change a range here: the ticks, the grid and the labels follow.
# A label whose place leaves the range is hidden. To move it, change both pairs of numbers in its line.
axes_1 = '\
    set xrange [0:8000000]; \
    set yrange [1.165368824:2945496799]; set logscale y; \
    set grid ytics back lt 29; \
    is_log = 1'
plot_1 = '\
    plot $curve_1 using ($1):(near($3)):(near($4)) with filledcurves lt 22 fill transparent solid 0.120 noborder, \
        $curve_2 using ($1):(near($3)):(near($4)) with filledcurves lt 21 fill transparent solid 0.120 noborder, \
        $curve_3 using ($1):(near($3)):(near($4)) with filledcurves lt 31 fill transparent solid 0.120 noborder, \
        $curve_1 using ($1):(near($2)) with lines lt 22, \
        $curve_2 using ($1):(near($2)) with lines lt 21, \
        $curve_3 using ($1):(near($2)) with lines lt 31'

axes_2 = '\
    set xrange [1.252606899:2935388789]; set logscale x; \
    set yrange [0:1200]; \
    set grid ytics back lt 29; \
    is_log = 0'
plot_2 = '\
    eval level(100.4948931, "lt 27 lw 1.2 dt (1, 3)"); \
    eval level(1000, "lt 27 lw 1.2 dt (1, 3)"); \
    plot $curve_4 using (positive($1)):(near($2)) with points lt 22 lw 1.3 pt 7 ps 0.85, \
        $curve_5 using (positive($1)):(near($2)) with points lt 21 lw 1.3 pt 5 ps 0.85, \
        $curve_6 using (positive($1)):(near($2)) with points lt 31 lw 1.3 pt 13 ps 0.85'

# To draw less: gnuplot -e "formats = 'svg'; phone_formats = ''" mountain-car.gp
if (!exists('formats')) { formats = 'svg png pdf' }
if (!exists('phone_formats')) { phone_formats = 'svg' }
width = 900.0
height = 526.0
do for [format in formats] {
    eval terminal(format, 14)
    set output name . '.' . format
    set multiplot

    eval axes_1
    eval measure(0, 1.165369, 8000000, 2.945497e+09)
    set margins at screen X(129), at screen X(446), at screen Y(430), at screen Y(110)
    if (same_x) { set xtics ("0" 0, "2 million" 2000000, "4 million" 4000000, "6 million" 6000000, "8 million" 8000000) }
    if (same_y) { set ytics ("100" 100, "10,000" 10000, "1 million" 1000000, "100 million" 100000000) }
    if (shown(2000000, 3.506245)) { set label "Sarsa" at first 2000000, 3.506245 offset screen X(10.0), up(0.0) left font plain(15) tc lt 22 front }
    if (shown(7300000, 294.6728)) { set label "Q-learning, γ = 0.99" at first 7300000, 294.6728 offset screen X(-4.8), up(14.3) right font bold(15) tc lt 21 front }
    if (shown(1825000, 7.935331e+07)) { set label "Q-learning, γ = 1" at first 1825000, 7.935331e+07 offset screen X(6.0), up(0.0) left font bold(15) tc lt 31 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(1.252607, 0, 2.935389e+09, 1200)
    set margins at screen X(549), at screen X(866), at screen Y(430), at screen Y(110)
    if (same_x) { set xtics ("1,000" 1000, "1 million" 1000000, "1 billion" 1000000000) }
    if (same_y) { set ytics ("0" 0, "200" 200, "400" 400, "600" 600, "800" 800, "1,000" 1000, "1,200" 1200) }
    if (shown(3.510333, 378.9781)) { set label "Sarsa" at first 3.510333, 378.9781 offset screen X(8.0), up(17.5) left font plain(15) tc lt 22 front }
    if (shown(1.751735e+08, 830.8495)) { set label "Q-learning, γ = 1" at first 1.751735e+08, 830.8495 offset screen X(-6.0), up(0.0) right font bold(15) tc lt 31 front }
    if (shown(389.4377, 385.6935)) { set label "Q-learning, γ = 0.99" at first 389.4377, 385.6935 offset screen X(6.0), up(0.0) left font bold(15) tc lt 21 front }
    if (shown(5.00921e+07, 1000)) { set label "did not arrive" at first 5.00921e+07, 1000 offset screen X(-4.8), up(14.3) right font plain(15) tc lt 27 front }
    if (shown(7.525908e+07, 100.4949)) { set label "best possible" at first 7.525908e+07, 100.4949 offset screen X(-4.8), up(14.3) right font plain(15) tc lt 27 front }
    set label "On a gridded Mountain Car, a policy can be good even when its values soar" at screen X(14.0), Y(20.5) left font bold(17) tc lt 26 front
    set label "A 128 × 128 grid; quadratic features, learned from a random driver" at screen X(14.0), Y(45.5) left font plain(15) tc lt 27 front
    set label "The values, while learning" at screen X(287.5), Y(92.5) center font plain(15) tc lt 26 front
    set label "Each run's final policy: a large" at screen X(707.5), Y(73.5) center font plain(15) tc lt 26 front
    set label "error need not mean a bad one" at screen X(707.5), Y(92.5) center font plain(15) tc lt 26 front
    set label "value error (log scale)" at screen X(23.5), Y(270.0) center rotate by 90 font plain(15) tc lt 26 front
    set label "updates" at screen X(287.5), Y(467.5) center font plain(15) tc lt 26 front
    set label "steps to the goal" at screen X(481.2), Y(270.0) center rotate by 90 font plain(15) tc lt 26 front
    set label "value error at the end (log scale)" at screen X(707.5), Y(467.5) center font plain(15) tc lt 26 front
    set label "α = 0.02. Value error: distance from the true values. Bands: 5% to 95% of the runs, around the median." at screen X(14.0), Y(493.0) left font plain(13) tc lt 27 front
    set label "Sarsa, at γ = 0.99, learns the values of the random driver, not the best one. A drive is cut off after 1,000 steps." at screen X(14.0), Y(509.0) left font plain(13) tc lt 27 front
    eval plot_2; eval clear_panel
    unset multiplot
    unset output
}

# The same for a phone.
width = 360.0
height = 781.0
do for [format in phone_formats] {
    eval terminal(format, 12)
    set output name . '.phone.' . format
    set multiplot

    eval axes_1
    eval measure(0, 1.165369, 8000000, 2.945497e+09)
    set margins at screen X(91), at screen X(328), at screen Y(343), at screen Y(133)
    if (same_x) { set xtics ("0" 0, "5 million" 5000000) }
    if (same_y) { set ytics ("100" 100, "10,000" 10000, "1 million" 1000000, "100 million" 100000000) }
    if (shown(2000000, 3.506245)) { set label "Sarsa" at first 2000000, 3.506245 offset screen X(10.0), up(0.0) left font plain(13) tc lt 22 front }
    if (shown(7466667, 298.1095)) { set label "Q-learning, γ = 0.99" at first 7466667, 298.1095 offset screen X(-4.8), up(12.8) right font bold(13) tc lt 21 front }
    if (shown(1900000, 1.745728e+08)) { set label "Q-learning, γ = 1" at first 1900000, 1.745728e+08 offset screen X(6.0), up(0.0) left font bold(13) tc lt 31 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(1.252607, 0, 2.935389e+09, 1200)
    set margins at screen X(91), at screen X(328), at screen Y(663), at screen Y(453)
    if (same_x) { set xtics ("1,000" 1000, "1 million" 1000000, "1 billion" 1000000000) }
    if (same_y) { set ytics ("0" 0, "200" 200, "400" 400, "600" 600, "800" 800, "1,000" 1000, "1,200" 1200) }
    if (shown(3.463391, 981.9273)) { set label "Sarsa" at first 3.463391, 981.9273 offset screen X(8.0), up(-16.0) left font plain(13) tc lt 22 front }
    if (shown(1.751735e+08, 830.8495)) { set label "Q-learning, γ = 1" at first 1.751735e+08, 830.8495 offset screen X(-10.0), up(0.0) right font bold(13) tc lt 31 front }
    if (shown(389.4377, 385.6935)) { set label "Q-learning, γ = 0.99" at first 389.4377, 385.6935 offset screen X(8.0), up(16.0) left font bold(13) tc lt 21 front }
    if (shown(3.783971e+07, 100.4949)) { set label "best possible" at first 3.783971e+07, 100.4949 offset screen X(-4.8), up(12.8) right font plain(13) tc lt 27 front }
    if (shown(3.783971e+07, 1000)) { set label "did not arrive" at first 3.783971e+07, 1000 offset screen X(-4.8), up(12.8) right font plain(13) tc lt 27 front }
    set label "On a gridded Mountain Car, a policy" at screen X(6.0), Y(19.0) left font bold(14) tc lt 26 front
    set label "can be good even when its values soar" at screen X(6.0), Y(37.0) left font bold(14) tc lt 26 front
    set label "A 128 × 128 grid; quadratic features," at screen X(6.0), Y(59.0) left font plain(13) tc lt 27 front
    set label "learned from a random driver" at screen X(6.0), Y(75.0) left font plain(13) tc lt 27 front
    set label "The values, while learning" at screen X(6.0), Y(96.0) left font bold(13) tc lt 26 front
    set label "value error (log scale)" at screen X(6.0), Y(116.5) left font plain(12) tc lt 27 front
    set label "updates" at screen X(209.5), Y(376.0) center font plain(13) tc lt 26 front
    set label "Each run's final policy: a large" at screen X(6.0), Y(400.0) left font bold(13) tc lt 26 front
    set label "error need not mean a bad one" at screen X(6.0), Y(416.0) left font bold(13) tc lt 26 front
    set label "steps to the goal" at screen X(6.0), Y(436.5) left font plain(12) tc lt 27 front
    set label "value error at the end (log scale)" at screen X(209.5), Y(696.0) center font plain(13) tc lt 26 front
    set label "α = 0.02. Value error: distance from the true values." at screen X(6.0), Y(719.5) left font plain(12) tc lt 27 front
    set label "Bands: 5% to 95% of the runs, around the median. Sarsa," at screen X(6.0), Y(734.5) left font plain(12) tc lt 27 front
    set label "at γ = 0.99, learns the values of the random driver, not" at screen X(6.0), Y(749.5) left font plain(12) tc lt 27 front
    set label "the best one. A drive is cut off after 1,000 steps." at screen X(6.0), Y(764.5) left font plain(12) tc lt 27 front
    eval plot_2; eval clear_panel
    unset multiplot
    unset output
}

# Renews the copies that the page saves.
if (formats eq 'svg png pdf') { system 'for kind in svg png pdf; do echo "document.currentScript.$kind = \"$(base64 <mountain-car.$kind | tr -d "\n")\";"; done >mountain-car.js' }
