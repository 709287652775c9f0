# Redraw with: gnuplot tdc-book.gp

name = 'tdc-book'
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
plot data using (get("step")):(get("weight_value")) with table \
    if (is("panel", "TDC's weights level off") && is("series", "w1-w6") && is("weight", "w1"))
unset table
set table $curve_2 separator comma
plot data using (get("step")):(get("weight_value")) with table \
    if (is("panel", "TDC's weights level off") && is("series", "w1-w6") && is("weight", "w2"))
unset table
set table $curve_3 separator comma
plot data using (get("step")):(get("weight_value")) with table \
    if (is("panel", "TDC's weights level off") && is("series", "w1-w6") && is("weight", "w3"))
unset table
set table $curve_4 separator comma
plot data using (get("step")):(get("weight_value")) with table \
    if (is("panel", "TDC's weights level off") && is("series", "w1-w6") && is("weight", "w4"))
unset table
set table $curve_5 separator comma
plot data using (get("step")):(get("weight_value")) with table \
    if (is("panel", "TDC's weights level off") && is("series", "w1-w6") && is("weight", "w5"))
unset table
set table $curve_6 separator comma
plot data using (get("step")):(get("weight_value")) with table \
    if (is("panel", "TDC's weights level off") && is("series", "w1-w6") && is("weight", "w6"))
unset table
set table $curve_7 separator comma
plot data using (get("step")):(get("weight_value")) with table \
    if (is("panel", "TDC's weights level off") && is("series", "w7"))
unset table
set table $curve_8 separator comma
plot data using (get("step")):(get("weight_value")) with table \
    if (is("panel", "TDC's weights level off") && is("series", "w8, shared by all states"))
unset table
set table $curve_9 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "Only its projected Bellman error nears 0") && is("series", "plain TD's value error"))
unset table
set table $curve_10 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "Only its projected Bellman error nears 0") && is("series", "TDC's value error"))
unset table
set table $curve_11 separator comma
plot data using (get("step")):(get("projected_bellman_error")) with table \
    if (is("panel", "Only its projected Bellman error nears 0") && is("series", "TDC's projected Bellman error"))
unset table
set datafile nocolumnheaders

# Each panel's ranges and curves. Change a range here: the ticks, the grid and the labels follow.
# A label whose place leaves the range is hidden. To move it, change both pairs of numbers in its line.
axes_1 = '\
    set xrange [0:1000]; \
    set yrange [-2.955960007:10.61695048]; \
    set grid ytics back lt 29; \
    is_log = 0'
plot_1 = '\
    plot $curve_1 using ($1):(near($2)) with lines lt 24, \
        $curve_2 using ($1):(near($2)) with lines lt 24, \
        $curve_3 using ($1):(near($2)) with lines lt 24, \
        $curve_4 using ($1):(near($2)) with lines lt 24, \
        $curve_5 using ($1):(near($2)) with lines lt 24, \
        $curve_6 using ($1):(near($2)) with lines lt 24, \
        $curve_7 using ($1):(near($2)) with lines lt 24, \
        $curve_8 using ($1):(near($2)) with lines lt 23'

axes_2 = '\
    set xrange [0:1000]; \
    set yrange [-0.5:9]; \
    set grid ytics back lt 29; \
    is_log = 0'
plot_2 = '\
    plot $curve_9 using ($1):(near($2)) with lines lt 21, \
        $curve_10 using ($1):(near($2)) with lines lt 22, \
        $curve_11 using ($1):(near($2)) with lines lt 32'

# To draw less: gnuplot -e "formats = 'svg'; phone_formats = ''" tdc-book.gp
if (!exists('formats')) { formats = 'svg png pdf' }
if (!exists('phone_formats')) { phone_formats = 'svg' }
width = 900.0
height = 491.0
do for [format in formats] {
    eval terminal(format, 14)
    set output name . '.' . format
    set multiplot

    eval axes_1
    eval measure(0, -2.95596, 1000, 10.61695)
    set margins at screen X(69), at screen X(432), at screen Y(411), at screen Y(91)
    if (same_x) { set xtics ("0" 0, "200" 200, "400" 400, "600" 600, "800" 800, "1,000" 1000) }
    if (same_y) { set ytics ("0" 0, "5" 5, "10" 10) }
    if (shown(920, -2.337967)) { set label "w₈, shared by all states" at first 920, -2.337967 offset screen X(-4.8), up(14.3) right font plain(15) tc lt 23 front }
    if (shown(560, 2.135917)) { set label "w₁–w₆" at first 560, 2.135917 offset screen X(0.0), up(15.5) center font plain(15) tc lt 27 front }
    if (shown(920, 6.628033)) { set label "w₇" at first 920, 6.628033 offset screen X(0.0), up(15.5) center font plain(15) tc lt 27 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(0, -0.5, 1000, 9)
    set margins at screen X(504), at screen X(867), at screen Y(411), at screen Y(91)
    if (same_x) { set xtics ("0" 0, "200" 200, "400" 400, "600" 600, "800" 800, "1,000" 1000) }
    if (same_y) { set ytics ("0" 0, "2" 2, "4" 4, "6" 6, "8" 8) }
    if (shown(664, 0.007524316)) { set label "TDC's projected Bellman error" at first 664, 0.007524316 offset screen X(0.0), up(15.5) center font plain(15) tc lt 32 front }
    if (shown(800, 1.935392)) { set label "TDC's value error" at first 800, 1.935392 offset screen X(0.0), up(15.5) center font plain(15) tc lt 22 front }
    if (shown(53.6, 8.590498)) { set label "plain TD's value error" at first 53.6, 8.590498 offset screen X(6.0), up(0.0) left font bold(15) tc lt 21 front }
    set label "At the textbook's step sizes, TDC stops the star's divergence, but its value error stalls" at screen X(14.0), Y(20.5) left font bold(17) tc lt 26 front
    set label "Expected updates. TDC corrects TD so that it descends the projected Bellman error." at screen X(14.0), Y(45.5) left font plain(15) tc lt 27 front
    set label "TDC's weights level off" at screen X(250.5), Y(73.5) center font plain(15) tc lt 26 front
    set label "Only its projected Bellman error nears 0" at screen X(685.5), Y(73.5) center font plain(15) tc lt 26 front
    set label "weight" at screen X(23.6), Y(251.0) center rotate by 90 font plain(15) tc lt 26 front
    set label "updates" at screen X(250.5), Y(448.5) center font plain(15) tc lt 26 front
    set label "error" at screen X(467.5), Y(251.0) center rotate by 90 font plain(15) tc lt 26 front
    set label "updates" at screen X(685.5), Y(448.5) center font plain(15) tc lt 26 front
    set label "γ = 0.99, α = 0.005. Value error: distance from the true values. Expected update: each step replaced by its average." at screen X(14.0), Y(474.0) left font plain(13) tc lt 27 front
    eval plot_2; eval clear_panel
    unset multiplot
    unset output
}

# The same for a phone.
width = 360.0
height = 750.0
do for [format in phone_formats] {
    eval terminal(format, 12)
    set output name . '.phone.' . format
    set multiplot

    eval axes_1
    eval measure(0, -2.95596, 1000, 10.61695)
    set margins at screen X(39), at screen X(327), at screen Y(343), at screen Y(133)
    if (same_x) { set xtics ("0" 0, "200" 200, "400" 400, "600" 600, "800" 800, "1,000" 1000) }
    if (same_y) { set ytics ("0" 0, "5" 5, "10" 10) }
    if (shown(920, -2.337967)) { set label "w₈, shared by all states" at first 920, -2.337967 offset screen X(-4.8), up(12.8) right font plain(13) tc lt 23 front }
    if (shown(560, 2.135917)) { set label "w₁–w₆" at first 560, 2.135917 offset screen X(0.0), up(14.0) center font plain(13) tc lt 27 front }
    if (shown(920, 6.628033)) { set label "w₇" at first 920, 6.628033 offset screen X(0.0), up(14.0) center font plain(13) tc lt 27 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(0, -0.5, 1000, 9)
    set margins at screen X(39), at screen X(327), at screen Y(647), at screen Y(437)
    if (same_x) { set xtics ("0" 0, "200" 200, "400" 400, "600" 600, "800" 800, "1,000" 1000) }
    if (same_y) { set ytics ("0" 0, "2" 2, "4" 4, "6" 6, "8" 8) }
    if (shown(61.33333, 4.611409)) { set label "TDC's projected Bellman error" at first 61.33333, 4.611409 offset screen X(8.0), up(16.0) left font plain(13) tc lt 32 front }
    if (shown(53.33333, 8.572926)) { set label "plain TD's value error" at first 53.33333, 8.572926 offset screen X(10.0), up(0.0) left font bold(13) tc lt 21 front }
    if (shown(920, 1.935463)) { set label "TDC's value error" at first 920, 1.935463 offset screen X(-4.8), up(12.8) right font plain(13) tc lt 22 front }
    set label "At the textbook's step sizes, TDC stops the" at screen X(6.0), Y(19.0) left font bold(14) tc lt 26 front
    set label "star's divergence, but its value error stalls" at screen X(6.0), Y(37.0) left font bold(14) tc lt 26 front
    set label "Expected updates. TDC corrects TD so that" at screen X(6.0), Y(59.0) left font plain(13) tc lt 27 front
    set label "it descends the projected Bellman error." at screen X(6.0), Y(75.0) left font plain(13) tc lt 27 front
    set label "TDC's weights level off" at screen X(6.0), Y(96.0) left font bold(13) tc lt 26 front
    set label "weight" at screen X(6.0), Y(116.5) left font plain(12) tc lt 27 front
    set label "updates" at screen X(183.0), Y(376.0) center font plain(13) tc lt 26 front
    set label "Only its projected Bellman error nears 0" at screen X(6.0), Y(400.0) left font bold(13) tc lt 26 front
    set label "error" at screen X(6.0), Y(420.5) left font plain(12) tc lt 27 front
    set label "updates" at screen X(183.0), Y(680.0) center font plain(13) tc lt 26 front
    set label "γ = 0.99, α = 0.005. Value error:" at screen X(6.0), Y(703.5) left font plain(12) tc lt 27 front
    set label "distance from the true values. Expected" at screen X(6.0), Y(718.5) left font plain(12) tc lt 27 front
    set label "update: each step replaced by its average." at screen X(6.0), Y(733.5) left font plain(12) tc lt 27 front
    eval plot_2; eval clear_panel
    unset multiplot
    unset output
}

# Renews the copies that the page saves.
if (formats eq 'svg png pdf') { system 'for kind in svg png pdf; do echo "document.currentScript.$kind = \"$(base64 <tdc-book.$kind | tr -d "\n")\";"; done >tdc-book.js' }
