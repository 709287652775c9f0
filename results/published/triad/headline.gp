# Redraw with: gnuplot headline.gp

name = 'headline'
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
plot data using (get("step")):(get("weight_norm")) with table \
    if (is("panel", "The weights, early on") && is("series", "all three"))
unset table
set table $curve_2 separator comma
plot data using (get("step")):(get("weight_norm")) with table \
    if (is("panel", "The weights, early on") && is("series", "no bootstrapping"))
unset table
set table $curve_3 separator comma
plot data using (get("step")):(get("weight_norm")) with table \
    if (is("panel", "The weights, early on") && is("series", "on-policy"))
unset table
set table $curve_4 separator comma
plot data using (get("step")):(get("weight_norm")) with table \
    if (is("panel", "The weights, early on") && is("series", "no approximation"))
unset table
set table $curve_5 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "The error, in the long run") && is("series", "all three"))
unset table
set table $curve_6 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "The error, in the long run") && is("series", "no bootstrapping"))
unset table
set table $curve_7 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "The error, in the long run") && is("series", "on-policy"))
unset table
set table $curve_8 separator comma
plot data using (get("step")):(get("value_error")) with table \
    if (is("panel", "The error, in the long run") && is("series", "no approximation"))
unset table
set datafile nocolumnheaders

# Each panel's ranges and curves. Change a range here: the ticks, the grid and the labels follow.
# A label whose place leaves the range is hidden. To move it, change both pairs of numbers in its line.
axes_1 = '\
    set xrange [0:3467]; \
    set yrange [1:100000]; set logscale y; \
    set grid ytics back lt 29; \
    is_log = 1'
plot_1 = '\
    plot $curve_1 using ($1):(near($2)) with lines lt 21, \
        $curve_2 using ($1):(near($2)) with lines lt 3 lw 3.9, \
        $curve_3 using ($1):(near($2)) with lines lt 1 lw 1.5, \
        $curve_4 using ($1):(near($2)) with lines lt 2'

axes_2 = '\
    set xrange [1:1000000]; set logscale x; \
    set yrange [0.001:100000]; set logscale y; \
    set grid ytics back lt 29; \
    is_log = 1'
plot_2 = '\
    plot $curve_5 using (positive($1)):(near($2)) with lines lt 21, \
        $curve_6 using (positive($1)):(near($2)) with lines lt 3, \
        $curve_7 using (positive($1)):(near($2)) with lines lt 1, \
        $curve_8 using (positive($1)):(near($2)) with lines lt 2'

# To draw less: gnuplot -e "formats = 'svg'; phone_formats = ''" headline.gp
if (!exists('formats')) { formats = 'svg png pdf' }
if (!exists('phone_formats')) { phone_formats = 'svg' }
width = 900.0
height = 512.0
do for [format in formats] {
    eval terminal(format, 14)
    set output name . '.' . format
    set multiplot

    eval axes_1
    eval measure(0, 1, 3467, 100000)
    set margins at screen X(109), at screen X(432), at screen Y(432), at screen Y(112)
    if (same_x) { set xtics ("0" 0, "1,000" 1000, "2,000" 2000, "3,000" 3000) }
    if (same_y) { set ytics ("1" 1, "10" 10, "100" 100, "1,000" 1000, "10,000" 10000, "100,000" 100000) }
    if (shown(2712.105, 8.898196)) { set label "on-policy" at first 2712.105, 8.898196 offset screen X(0.0), up(-15.5) center font plain(15) tc lt 1 front }
    if (shown(2712.105, 8.898196)) { set label "no bootstrapping" at first 2712.105, 8.898196 offset screen X(0.0), up(-34.5) center font plain(15) tc lt 3 front }
    if (shown(2562.2, 20184.52)) { set label "all three: doubles" at first 2562.2, 20184.52 offset screen X(-4.8), up(33.3) right font bold(15) tc lt 21 front }
    if (shown(2562.2, 20184.52)) { set label "every 290 updates" at first 2562.2, 20184.52 offset screen X(-4.8), up(14.3) right font bold(15) tc lt 21 front }
    if (shown(3211.571, 30.10059)) { set label "no approximation" at first 3211.571, 30.10059 offset screen X(-4.8), up(14.3) right font plain(15) tc lt 2 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(545), at screen X(868), at screen Y(432), at screen Y(112)
    if (same_x) { set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1000000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000) }
    if (shown(90677.29, 0.002289954)) { set label "on-policy" at first 90677.29, 0.002289954 offset screen X(-6.0), up(0.0) right font plain(15) tc lt 1 front }
    if (shown(22387.08, 8.712459)) { set label "no approximation" at first 22387.08, 8.712459 offset screen X(0.0), up(19.5) center font plain(15) tc lt 2 front }
    if (shown(2362.343, 0.002689952)) { set label "no bootstrapping" at first 2362.343, 0.002689952 offset screen X(-6.0), up(0.0) right font plain(15) tc lt 3 front }
    if (shown(2585.023, 28488.59)) { set label "all three" at first 2585.023, 28488.59 offset screen X(6.0), up(0.0) left font bold(15) tc lt 21 front }
    set label "Baird's counterexample: at α = 0.01, TD diverges only when" at screen X(14.0), Y(20.5) left font bold(17) tc lt 26 front
    set label "bootstrapping, off-policy updates and approximation are all combined" at screen X(14.0), Y(41.5) left font bold(17) tc lt 26 front
    set label "All three ingredients, and each removed in turn" at screen X(14.0), Y(66.5) left font plain(15) tc lt 27 front
    set label "The weights, early on" at screen X(270.5), Y(94.5) center font plain(15) tc lt 26 front
    set label "The error, in the long run" at screen X(706.5), Y(94.5) center font plain(15) tc lt 26 front
    set label "size of the weights (log scale)" at screen X(23.3), Y(272.0) center rotate by 90 font plain(15) tc lt 26 front
    set label "updates" at screen X(270.5), Y(469.5) center font plain(15) tc lt 26 front
    set label "value error (log scale)" at screen X(468.2), Y(272.0) center rotate by 90 font plain(15) tc lt 26 front
    set label "updates (log scale)" at screen X(706.5), Y(469.5) center font plain(15) tc lt 26 front
    set label "γ = 0.99, α = 0.01. Value error: distance from the true values. No bootstrapping: full returns, drawn from the target policy." at screen X(14.0), Y(495.0) left font plain(13) tc lt 27 front
    eval plot_2; eval clear_panel
    unset multiplot
    unset output
}

# The same for a phone.
width = 360.0
height = 770.0
do for [format in phone_formats] {
    eval terminal(format, 12)
    set output name . '.phone.' . format
    set multiplot

    eval axes_1
    eval measure(0, 1, 3467, 100000)
    set margins at screen X(74), at screen X(328), at screen Y(363), at screen Y(153)
    if (same_x) { set xtics ("0" 0, "1,000" 1000, "2,000" 2000, "3,000" 3000) }
    if (same_y) { set ytics ("1" 1, "10" 10, "100" 100, "1,000" 1000, "10,000" 10000, "100,000" 100000) }
    if (shown(2358.8, 12334.01)) { set label "all three: doubles" at first 2358.8, 12334.01 offset screen X(-4.8), up(28.8) right font bold(13) tc lt 21 front }
    if (shown(2358.8, 12334.01)) { set label "every 290 updates" at first 2358.8, 12334.01 offset screen X(-4.8), up(12.8) right font bold(13) tc lt 21 front }
    if (shown(2682, 8.903338)) { set label "on-policy" at first 2682, 8.903338 offset screen X(0.0), up(-14.0) center font plain(13) tc lt 1 front }
    if (shown(2682, 8.903338)) { set label "no bootstrapping" at first 2682, 8.903338 offset screen X(0.0), up(-30.0) center font plain(13) tc lt 3 front }
    if (shown(3151.471, 30.10993)) { set label "no approximation" at first 3151.471, 30.10993 offset screen X(-4.8), up(12.8) right font plain(13) tc lt 2 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(74), at screen X(328), at screen Y(667), at screen Y(457)
    if (same_x) { set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1000000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000) }
    if (shown(2454.655, 2.245666)) { set label "on-policy" at first 2454.655, 2.245666 offset screen X(43.2), up(51.2) left font plain(13) tc lt 1 front }
    if (shown(2137.883, 11.27291)) { set label "no" at first 2137.883, 11.27291 offset screen X(-43.2), up(67.2) right font plain(13) tc lt 2 front }
    if (shown(2137.883, 11.27291)) { set label "approximation" at first 2137.883, 11.27291 offset screen X(-43.2), up(51.2) right font plain(13) tc lt 2 front }
    if (shown(2137.883, 0.005158923)) { set label "no bootstrapping" at first 2137.883, 0.005158923 offset screen X(-6.0), up(0.0) right font plain(13) tc lt 3 front }
    if (shown(2421.014, 19286.29)) { set label "all three" at first 2421.014, 19286.29 offset screen X(6.0), up(0.0) left font bold(13) tc lt 21 front }
    if (shown(2454.655, 2.245666)) { set arrow from 2454.655, 2.245666 rto screen X(41.2), up(41.2) lt 1 lw 0.7 nohead front }
    if (shown(2137.883, 11.27291)) { set arrow from 2137.883, 11.27291 rto screen X(-41.2), up(41.2) lt 2 lw 0.7 nohead front }
    set label "Baird's counterexample: at α =" at screen X(6.0), Y(19.0) left font bold(14) tc lt 26 front
    set label "0.01, TD diverges only when" at screen X(6.0), Y(37.0) left font bold(14) tc lt 26 front
    set label "bootstrapping, off-policy updates" at screen X(6.0), Y(55.0) left font bold(14) tc lt 26 front
    set label "and approximation are all combined" at screen X(6.0), Y(73.0) left font bold(14) tc lt 26 front
    set label "All three ingredients, and each removed in turn" at screen X(6.0), Y(95.0) left font plain(13) tc lt 27 front
    set label "The weights, early on" at screen X(6.0), Y(116.0) left font bold(13) tc lt 26 front
    set label "size of the weights (log scale)" at screen X(6.0), Y(136.5) left font plain(12) tc lt 27 front
    set label "updates" at screen X(201.0), Y(396.0) center font plain(13) tc lt 26 front
    set label "The error, in the long run" at screen X(6.0), Y(420.0) left font bold(13) tc lt 26 front
    set label "value error (log scale)" at screen X(6.0), Y(440.5) left font plain(12) tc lt 27 front
    set label "updates (log scale)" at screen X(201.0), Y(700.0) center font plain(13) tc lt 26 front
    set label "γ = 0.99, α = 0.01. Value error: distance" at screen X(6.0), Y(723.5) left font plain(12) tc lt 27 front
    set label "from the true values. No bootstrapping: full" at screen X(6.0), Y(738.5) left font plain(12) tc lt 27 front
    set label "returns, drawn from the target policy." at screen X(6.0), Y(753.5) left font plain(12) tc lt 27 front
    eval plot_2; eval clear_panel
    unset multiplot
    unset output
}

# Renews the copies that the page saves.
if (formats eq 'svg png pdf') { system 'for kind in svg png pdf; do echo "document.currentScript.$kind = \"$(base64 <headline.$kind | tr -d "\n")\";"; done >headline.js' }
