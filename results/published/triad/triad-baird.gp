# Redraw with: gnuplot triad-baird.gp

name = 'triad-baird'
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
    if (is("panel", "approximation, bootstrapping, off-policy") && is("series", "grows without limit"))
unset table
set table $curve_2 separator comma
plot data using (get("step")):(get("value_error")):(get("value_error_low")):(get("value_error_high")) with table \
    if (is("panel", "approximation, bootstrapping, on-policy") && is("series", "falls towards 0") && is("n_step", "1"))
unset table
set table $curve_3 separator comma
plot data using (get("step")):(get("value_error")):(get("value_error_low")):(get("value_error_high")) with table \
    if (is("panel", "approximation, no bootstrapping, off-policy") && is("series", "falls towards 0") && is("n_step", "inf") && is("on_policy", "0"))
unset table
set table $curve_4 separator comma
plot data using (get("step")):(get("value_error")):(get("value_error_low")):(get("value_error_high")) with table \
    if (is("panel", "approximation, no bootstrapping, on-policy") && is("series", "falls towards 0") && is("n_step", "inf") && is("on_policy", "gamma"))
unset table
set table $curve_5 separator comma
plot data using (get("step")):(get("value_error")):(get("value_error_low")):(get("value_error_high")) with table \
    if (is("panel", "table, bootstrapping, off-policy") && is("series", "falls towards 0") && is("n_step", "1") && is("on_policy", "0"))
unset table
set table $curve_6 separator comma
plot data using (get("step")):(get("value_error")):(get("value_error_low")):(get("value_error_high")) with table \
    if (is("panel", "table, bootstrapping, on-policy") && is("series", "falls towards 0") && is("n_step", "1") && is("on_policy", "gamma"))
unset table
set table $curve_7 separator comma
plot data using (get("step")):(get("value_error")):(get("value_error_low")):(get("value_error_high")) with table \
    if (is("panel", "table, no bootstrapping, off-policy") && is("series", "falls towards 0") && is("n_step", "inf") && is("on_policy", "0"))
unset table
set table $curve_8 separator comma
plot data using (get("step")):(get("value_error")):(get("value_error_low")):(get("value_error_high")) with table \
    if (is("panel", "table, no bootstrapping, on-policy") && is("series", "falls towards 0") && is("n_step", "inf") && is("on_policy", "gamma"))
unset table
set datafile nocolumnheaders

# Each panel's ranges and curves. Change a range here: the ticks, the grid and the labels follow.
# A label whose place leaves the range is hidden. To move it, change both pairs of numbers in its line.
axes_1 = '\
    set xrange [1:1000000]; set logscale x; \
    set yrange [0.001:100000]; set logscale y; \
    eval alarm; \
    set grid ytics back lt 29; \
    is_log = 1'
plot_1 = '\
    plot $curve_1 using (positive($1)):(near($3)):(near($4)) with filledcurves lt 21 fill transparent solid 0.180 noborder, \
        $curve_1 using (positive($1)):(near($2)) with lines lt 21'

axes_2 = '\
    set xrange [1:1000000]; set logscale x; \
    set yrange [0.001:100000]; set logscale y; \
    set grid ytics back lt 29; \
    is_log = 1'
plot_2 = '\
    plot $curve_2 using (positive($1)):(near($3)):(near($4)) with filledcurves lt 22 fill transparent solid 0.180 noborder, \
        $curve_2 using (positive($1)):(near($2)) with lines lt 22'

axes_3 = '\
    set xrange [1:1000000]; set logscale x; \
    set yrange [0.001:100000]; set logscale y; \
    set grid ytics back lt 29; \
    is_log = 1'
plot_3 = '\
    plot $curve_3 using (positive($1)):(near($3)):(near($4)) with filledcurves lt 22 fill transparent solid 0.180 noborder, \
        $curve_3 using (positive($1)):(near($2)) with lines lt 22'

axes_4 = '\
    set xrange [1:1000000]; set logscale x; \
    set yrange [0.001:100000]; set logscale y; \
    set grid ytics back lt 29; \
    is_log = 1'
plot_4 = '\
    plot $curve_4 using (positive($1)):(near($3)):(near($4)) with filledcurves lt 22 fill transparent solid 0.180 noborder, \
        $curve_4 using (positive($1)):(near($2)) with lines lt 22'

axes_5 = '\
    set xrange [1:1000000]; set logscale x; \
    set yrange [0.001:100000]; set logscale y; \
    set grid ytics back lt 29; \
    is_log = 1'
plot_5 = '\
    plot $curve_5 using (positive($1)):(near($3)):(near($4)) with filledcurves lt 22 fill transparent solid 0.180 noborder, \
        $curve_5 using (positive($1)):(near($2)) with lines lt 22'

axes_6 = '\
    set xrange [1:1000000]; set logscale x; \
    set yrange [0.001:100000]; set logscale y; \
    set grid ytics back lt 29; \
    is_log = 1'
plot_6 = '\
    plot $curve_6 using (positive($1)):(near($3)):(near($4)) with filledcurves lt 22 fill transparent solid 0.180 noborder, \
        $curve_6 using (positive($1)):(near($2)) with lines lt 22'

axes_7 = '\
    set xrange [1:1000000]; set logscale x; \
    set yrange [0.001:100000]; set logscale y; \
    set grid ytics back lt 29; \
    is_log = 1'
plot_7 = '\
    plot $curve_7 using (positive($1)):(near($3)):(near($4)) with filledcurves lt 22 fill transparent solid 0.180 noborder, \
        $curve_7 using (positive($1)):(near($2)) with lines lt 22'

axes_8 = '\
    set xrange [1:1000000]; set logscale x; \
    set yrange [0.001:100000]; set logscale y; \
    set grid ytics back lt 29; \
    is_log = 1'
plot_8 = '\
    plot $curve_8 using (positive($1)):(near($3)):(near($4)) with filledcurves lt 22 fill transparent solid 0.180 noborder, \
        $curve_8 using (positive($1)):(near($2)) with lines lt 22'

# To draw less: gnuplot -e "formats = 'svg'; phone_formats = ''" triad-baird.gp
if (!exists('formats')) { formats = 'svg png pdf' }
if (!exists('phone_formats')) { phone_formats = 'svg' }
width = 1000.0
height = 615.0
do for [format in formats] {
    eval terminal(format, 13)
    set output name . '.' . format
    set multiplot

    eval axes_1
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(228), at screen X(378), at screen Y(313), at screen Y(128)
    if (same_x) { set xtics ("" 1, "" 1000, "" 1000000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000) }
    if (shown(42, 10.87263)) { set label "grows" at first 42, 10.87263 offset screen X(4.8), up(-13.8) left font bold(14) tc lt 21 front }
    if (shown(42, 10.87263)) { set label "without limit" at first 42, 10.87263 offset screen X(4.8), up(-31.8) left font bold(14) tc lt 21 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(424), at screen X(574), at screen Y(313), at screen Y(128)
    if (same_x) { set xtics ("" 1, "" 1000, "" 1000000) }
    if (same_y) { set ytics ("" 0.01, "" 1, "" 100, "" 10000) }
    if (shown(83176, 0.003757546)) { set label "falls towards 0" at first 83176, 0.003757546 offset screen X(-6.0), up(0.0) right font plain(14) tc lt 22 front }
    eval plot_2; eval clear_panel

    eval axes_3
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(620), at screen X(770), at screen Y(313), at screen Y(128)
    if (same_x) { set xtics ("" 1, "" 1000, "" 1000000) }
    if (same_y) { set ytics ("" 0.01, "" 1, "" 100, "" 10000) }
    if (shown(36, 3.362684)) { set label "falls towards 0" at first 36, 3.362684 offset screen X(4.8), up(13.8) left font plain(14) tc lt 22 front }
    eval plot_3; eval clear_panel

    eval axes_4
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(816), at screen X(966), at screen Y(313), at screen Y(128)
    if (same_x) { set xtics ("" 1, "" 1000, "" 1000000) }
    if (same_y) { set ytics ("" 0.01, "" 1, "" 100, "" 10000) }
    if (shown(85506.31, 0.004403777)) { set label "falls towards 0" at first 85506.31, 0.004403777 offset screen X(-6.0), up(0.0) right font plain(14) tc lt 22 front }
    eval plot_4; eval clear_panel

    eval axes_5
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(228), at screen X(378), at screen Y(522), at screen Y(337)
    if (same_x) { set xtics ("1" 1, "1,000" 1000, "1 million" 1000000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000) }
    if (shown(537031.7, 0.005504072)) { set label "falls towards 0" at first 537031.7, 0.005504072 offset screen X(-6.0), up(0.0) right font plain(14) tc lt 22 front }
    eval plot_5; eval clear_panel

    eval axes_6
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(424), at screen X(574), at screen Y(522), at screen Y(337)
    if (same_x) { set xtics ("1" 1, "1,000" 1000, "1 million" 1000000) }
    if (same_y) { set ytics ("" 0.01, "" 1, "" 100, "" 10000) }
    if (shown(461317.6, 0.006553083)) { set label "falls towards 0" at first 461317.6, 0.006553083 offset screen X(-6.0), up(-0.0) right font plain(14) tc lt 22 front }
    eval plot_6; eval clear_panel

    eval axes_7
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(620), at screen X(770), at screen Y(522), at screen Y(337)
    if (same_x) { set xtics ("1" 1, "1,000" 1000, "1 million" 1000000) }
    if (same_y) { set ytics ("" 0.01, "" 1, "" 100, "" 10000) }
    if (shown(219, 3.936905)) { set label "falls towards 0" at first 219, 3.936905 offset screen X(0.0), up(15.0) center font plain(14) tc lt 22 front }
    eval plot_7; eval clear_panel

    eval axes_8
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(816), at screen X(966), at screen Y(522), at screen Y(337)
    if (same_x) { set xtics ("1" 1, "1,000" 1000, "1 million" 1000000) }
    if (same_y) { set ytics ("" 0.01, "" 1, "" 100, "" 10000) }
    if (shown(424619.6, 0.006684352)) { set label "falls towards 0" at first 424619.6, 0.006684352 offset screen X(-6.0), up(0.0) right font plain(14) tc lt 22 front }
    set label "Baird's counterexample: at α = 0.01, TD diverges only when" at screen X(14.0), Y(20.5) left font bold(17) tc lt 26 front
    set label "bootstrapping, off-policy updates and approximation are all combined" at screen X(14.0), Y(41.5) left font bold(17) tc lt 26 front
    set label "Each ingredient of the deadly triad is switched on and off" at screen X(14.0), Y(66.0) left font plain(14) tc lt 27 front
    set label "bootstrapping," at screen X(303.0), Y(89.0) center font bold(14) tc lt 26 front
    set label "off-policy" at screen X(303.0), Y(107.0) center font bold(14) tc lt 26 front
    set label "bootstrapping," at screen X(499.0), Y(89.0) center font bold(14) tc lt 26 front
    set label "on-policy" at screen X(499.0), Y(107.0) center font bold(14) tc lt 26 front
    set label "no bootstrapping," at screen X(695.0), Y(89.0) center font bold(14) tc lt 26 front
    set label "off-policy" at screen X(695.0), Y(107.0) center font bold(14) tc lt 26 front
    set label "no bootstrapping," at screen X(891.0), Y(89.0) center font bold(14) tc lt 26 front
    set label "on-policy" at screen X(891.0), Y(107.0) center font bold(14) tc lt 26 front
    set label "approximation" at screen X(14.0), Y(220.5) left font bold(14) tc lt 26 front
    set label "value error (log scale)" at screen X(155.2), Y(220.5) center rotate by 90 font plain(14) tc lt 26 front
    set label "table" at screen X(14.0), Y(429.5) left font bold(14) tc lt 26 front
    set label "value error (log scale)" at screen X(155.2), Y(429.5) center rotate by 90 font plain(14) tc lt 26 front
    set label "updates (log scale)" at screen X(303.0), Y(557.0) center font plain(14) tc lt 26 front
    set label "updates (log scale)" at screen X(499.0), Y(557.0) center font plain(14) tc lt 26 front
    set label "updates (log scale)" at screen X(695.0), Y(557.0) center font plain(14) tc lt 26 front
    set label "updates (log scale)" at screen X(891.0), Y(557.0) center font plain(14) tc lt 26 front
    set label "γ = 0.99, α = 0.01. Value error: distance from the true values. Bands: 5% to 95% of" at screen X(14.0), Y(582.0) left font plain(13) tc lt 27 front
    set label "the runs, around the median. No bootstrapping: full returns, drawn from the target policy." at screen X(14.0), Y(598.0) left font plain(13) tc lt 27 front
    eval plot_8; eval clear_panel
    unset multiplot
    unset output
}

# The same for a phone.
width = 360.0
height = 2065.0
do for [format in phone_formats] {
    eval terminal(format, 12)
    set output name . '.phone.' . format
    set multiplot

    eval axes_1
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(66), at screen X(327), at screen Y(309), at screen Y(169)
    if (same_x) { set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1000000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000) }
    if (shown(331, 71.65205)) { set label "grows without limit" at first 331, 71.65205 offset screen X(4.8), up(-12.8) left font bold(13) tc lt 21 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(66), at screen X(327), at screen Y(543), at screen Y(403)
    if (same_x) { set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1000000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000) }
    if (shown(54954, 0.0194088)) { set label "falls towards 0" at first 54954, 0.0194088 offset screen X(-4.8), up(-12.8) right font plain(13) tc lt 22 front }
    eval plot_2; eval clear_panel

    eval axes_3
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(66), at screen X(327), at screen Y(777), at screen Y(637)
    if (same_x) { set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1000000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000) }
    if (shown(2065.206, 0.006398163)) { set label "falls towards 0" at first 2065.206, 0.006398163 offset screen X(6.0), up(0.0) left font plain(13) tc lt 22 front }
    eval plot_3; eval clear_panel

    eval axes_4
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(66), at screen X(327), at screen Y(1011), at screen Y(871)
    if (same_x) { set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1000000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000) }
    if (shown(75857.92, 0.00763699)) { set label "falls towards 0" at first 75857.92, 0.00763699 offset screen X(-10.0), up(0.0) right font plain(13) tc lt 22 front }
    eval plot_4; eval clear_panel

    eval axes_5
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(66), at screen X(327), at screen Y(1245), at screen Y(1105)
    if (same_x) { set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1000000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000) }
    if (shown(29512.04, 7.874203)) { set label "falls towards 0" at first 29512.04, 7.874203 offset screen X(0.0), up(14.0) center font plain(13) tc lt 22 front }
    eval plot_5; eval clear_panel

    eval axes_6
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(66), at screen X(327), at screen Y(1479), at screen Y(1339)
    if (same_x) { set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1000000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000) }
    if (shown(363077.8, 0.02721164)) { set label "falls towards 0" at first 363077.8, 0.02721164 offset screen X(-10.0), up(0.0) right font plain(13) tc lt 22 front }
    eval plot_6; eval clear_panel

    eval axes_7
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(66), at screen X(327), at screen Y(1713), at screen Y(1573)
    if (same_x) { set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1000000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000) }
    if (shown(4415.77, 0.009235586)) { set label "falls towards 0" at first 4415.77, 0.009235586 offset screen X(4.8), up(12.8) left font plain(13) tc lt 22 front }
    eval plot_7; eval clear_panel

    eval axes_8
    eval measure(1, 0.001, 1000000, 100000)
    set margins at screen X(66), at screen X(327), at screen Y(1947), at screen Y(1807)
    if (same_x) { set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1000000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000) }
    if (shown(36308, 1.640008)) { set label "falls towards 0" at first 36308, 1.640008 offset screen X(0.0), up(14.0) center font plain(13) tc lt 22 front }
    set label "Baird's counterexample: at α =" at screen X(6.0), Y(19.0) left font bold(14) tc lt 26 front
    set label "0.01, TD diverges only when" at screen X(6.0), Y(37.0) left font bold(14) tc lt 26 front
    set label "bootstrapping, off-policy updates" at screen X(6.0), Y(55.0) left font bold(14) tc lt 26 front
    set label "and approximation are all combined" at screen X(6.0), Y(73.0) left font bold(14) tc lt 26 front
    set label "Each ingredient of the deadly" at screen X(6.0), Y(95.0) left font plain(13) tc lt 27 front
    set label "triad is switched on and off" at screen X(6.0), Y(111.0) left font plain(13) tc lt 27 front
    set label "approximation, bootstrapping, off-policy" at screen X(6.0), Y(132.0) left font bold(13) tc lt 21 front
    set label "value error (log scale)" at screen X(6.0), Y(152.5) left font plain(12) tc lt 27 front
    set label "updates (log scale)" at screen X(196.5), Y(342.0) center font plain(13) tc lt 26 front
    set label "approximation, bootstrapping, on-policy" at screen X(6.0), Y(366.0) left font bold(13) tc lt 26 front
    set label "value error (log scale)" at screen X(6.0), Y(386.5) left font plain(12) tc lt 27 front
    set label "updates (log scale)" at screen X(196.5), Y(576.0) center font plain(13) tc lt 26 front
    set label "approximation, no bootstrapping, off-policy" at screen X(6.0), Y(600.0) left font bold(13) tc lt 26 front
    set label "value error (log scale)" at screen X(6.0), Y(620.5) left font plain(12) tc lt 27 front
    set label "updates (log scale)" at screen X(196.5), Y(810.0) center font plain(13) tc lt 26 front
    set label "approximation, no bootstrapping, on-policy" at screen X(6.0), Y(834.0) left font bold(13) tc lt 26 front
    set label "value error (log scale)" at screen X(6.0), Y(854.5) left font plain(12) tc lt 27 front
    set label "updates (log scale)" at screen X(196.5), Y(1044.0) center font plain(13) tc lt 26 front
    set label "table, bootstrapping, off-policy" at screen X(6.0), Y(1068.0) left font bold(13) tc lt 26 front
    set label "value error (log scale)" at screen X(6.0), Y(1088.5) left font plain(12) tc lt 27 front
    set label "updates (log scale)" at screen X(196.5), Y(1278.0) center font plain(13) tc lt 26 front
    set label "table, bootstrapping, on-policy" at screen X(6.0), Y(1302.0) left font bold(13) tc lt 26 front
    set label "value error (log scale)" at screen X(6.0), Y(1322.5) left font plain(12) tc lt 27 front
    set label "updates (log scale)" at screen X(196.5), Y(1512.0) center font plain(13) tc lt 26 front
    set label "table, no bootstrapping, off-policy" at screen X(6.0), Y(1536.0) left font bold(13) tc lt 26 front
    set label "value error (log scale)" at screen X(6.0), Y(1556.5) left font plain(12) tc lt 27 front
    set label "updates (log scale)" at screen X(196.5), Y(1746.0) center font plain(13) tc lt 26 front
    set label "table, no bootstrapping, on-policy" at screen X(6.0), Y(1770.0) left font bold(13) tc lt 26 front
    set label "value error (log scale)" at screen X(6.0), Y(1790.5) left font plain(12) tc lt 27 front
    set label "updates (log scale)" at screen X(196.5), Y(1980.0) center font plain(13) tc lt 26 front
    set label "γ = 0.99, α = 0.01. Value error: distance" at screen X(6.0), Y(2003.5) left font plain(12) tc lt 27 front
    set label "from the true values. Bands: 5% to 95% of the" at screen X(6.0), Y(2018.5) left font plain(12) tc lt 27 front
    set label "runs, around the median. No bootstrapping:" at screen X(6.0), Y(2033.5) left font plain(12) tc lt 27 front
    set label "full returns, drawn from the target policy." at screen X(6.0), Y(2048.5) left font plain(12) tc lt 27 front
    eval plot_8; eval clear_panel
    unset multiplot
    unset output
}

# Renews the copies that the page saves.
if (formats eq 'svg png pdf') { system 'for kind in svg png pdf; do echo "document.currentScript.$kind = \"$(base64 <triad-baird.$kind | tr -d "\n")\";"; done >triad-baird.js' }
