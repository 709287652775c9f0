# Redraw with: gnuplot benchmark-ranking.gp

name = 'benchmark-ranking'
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
plot data using (get("step")):(get("projected_bellman_error")) with table \
    if (is("panel", "Baird's star, where TD diverges") && is("series", "TD"))
unset table
set table $curve_2 separator comma
plot data using (get("step")):(get("projected_bellman_error")) with table \
    if (is("panel", "Baird's star, where TD diverges") && is("series", "hybrid TD"))
unset table
set table $curve_3 separator comma
plot data using (get("step")):(get("projected_bellman_error")) with table \
    if (is("panel", "Baird's star, where TD diverges") && is("series", "V-trace"))
unset table
set table $curve_4 separator comma
plot data using (get("step")):(get("projected_bellman_error")) with table \
    if (is("panel", "Baird's star, where TD diverges") && is("series", "GTD2"))
unset table
set table $curve_5 separator comma
plot data using (get("step")):(get("projected_bellman_error")) with table \
    if (is("panel", "Baird's star, where TD diverges") && is("series", "TDC"))
unset table
set table $curve_6 separator comma
plot data using (get("step")):(get("projected_bellman_error")) with table \
    if (is("panel", "Baird's star, where TD diverges") && is("series", "TDRC"))
unset table
place_2(cell) = \
    same(cell, "hybrid TD (mixes TD and TDC)") ? 0 : NaN
set table $curve_7 separator comma
plot data using (get("more_error_than_td_percent")):(place_2(get("name"))) with table \
    if (is("panel", "Random walk, where TD is safe") && is("series", "hybrid TD"))
unset table
place_2(cell) = \
    same(cell, "V-trace (clips ratios)") ? 1 : NaN
set table $curve_8 separator comma
plot data using (get("more_error_than_td_percent")):(place_2(get("name"))) with table \
    if (is("panel", "Random walk, where TD is safe") && is("series", "V-trace"))
unset table
place_2(cell) = \
    same(cell, "GTD2") ? 2 : NaN
set table $curve_9 separator comma
plot data using (get("more_error_than_td_percent")):(place_2(get("name"))) with table \
    if (is("panel", "Random walk, where TD is safe") && is("series", "GTD2"))
unset table
place_2(cell) = \
    same(cell, "TDC") ? 3 : NaN
set table $curve_10 separator comma
plot data using (get("more_error_than_td_percent")):(place_2(get("name"))) with table \
    if (is("panel", "Random walk, where TD is safe") && is("series", "TDC"))
unset table
place_2(cell) = \
    same(cell, "TDRC (regularised TDC)") ? 4 : NaN
set table $curve_11 separator comma
plot data using (get("more_error_than_td_percent")):(place_2(get("name"))) with table \
    if (is("panel", "Random walk, where TD is safe") && is("series", "TDRC"))
unset table
set datafile nocolumnheaders

# Each panel's ranges and curves. Change a range here: the ticks, the grid and the labels follow.
# A label whose place leaves the range is hidden. To move it, change both pairs of numbers in its line.
axes_1 = '\
    set xrange [0:5000]; \
    set yrange [0.003289191258:279929.269]; set logscale y; \
    set grid ytics back lt 29; \
    is_log = 1'
plot_1 = '\
    plot $curve_2 using ($1):(near($2)) with lines lt 24, \
        $curve_3 using ($1):(near($2)) with lines lt 24, \
        $curve_1 using ($1):(near($2)) with lines lt 21, \
        $curve_4 using ($1):(near($2)) with lines lt 3, \
        $curve_5 using ($1):(near($2)) with lines lt 2, \
        $curve_6 using ($1):(near($2)) with lines lt 5'

axes_2 = '\
    set xrange [0:58.1220182]; \
    set yrange [4.5:-0.5]; \
    set grid xtics back lt 29; \
    is_log = 0'
plot_2 = '\
    plot $curve_7 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 24, \
        $curve_8 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 24, \
        $curve_9 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 3, \
        $curve_10 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 2, \
        $curve_11 using (clip($1, left, right)):(near($2)):(clip(0, left, right)):(clip($1, left, right)):(near($2) - 0.35):(near($2) + 0.35) with boxxyerror lt 5'

# To draw less: gnuplot -e "formats = 'svg'; phone_formats = ''" benchmark-ranking.gp
if (!exists('formats')) { formats = 'svg png pdf' }
if (!exists('phone_formats')) { phone_formats = 'svg' }
width = 900.0
height = 491.0
do for [format in formats] {
    eval terminal(format, 14)
    set output name . '.' . format
    set multiplot

    eval axes_1
    eval measure(0, 0.003289191, 5000, 279929.3)
    set margins at screen X(100), at screen X(355), at screen Y(411), at screen Y(91)
    if (same_x) { set xtics ("0" 0, "2,000" 2000, "4,000" 4000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000) }
    if (shown(1300, 0.01753833)) { set label "TDC" at first 1300, 0.01753833 offset screen X(-8.0), up(-17.5) right font plain(15) tc lt 2 front }
    if (shown(1412.5, 0.05959633)) { set label "GTD2" at first 1412.5, 0.05959633 offset screen X(4.8), up(14.3) left font plain(15) tc lt 3 front }
    if (shown(3350, 675.6953)) { set label "hybrid TD" at first 3350, 675.6953 offset screen X(4.8), up(-14.3) left font plain(15) tc lt 27 front }
    if (shown(4625, 56440.63)) { set label "TD" at first 4625, 56440.63 offset screen X(-4.8), up(14.3) right font bold(15) tc lt 21 front }
    if (shown(4325, 28.51351)) { set label "V-trace" at first 4325, 28.51351 offset screen X(0.0), up(15.5) center font plain(15) tc lt 27 front }
    if (shown(4500, 0.02371993)) { set label "TDRC" at first 4500, 0.02371993 offset screen X(0.0), up(15.5) center font plain(15) tc lt 5 front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(0, 4.5, 58.12202, -0.5)
    set margins at screen X(613), at screen X(868), at screen Y(411), at screen Y(91)
    if (same_x) { set xtics ("0" 0, "20" 20, "40" 40) }
    set ytics ("hybrid TD (mixes TD and TDC)" 0, "V-trace (clips ratios)" 1, "GTD2" 2, "TDC" 3, "TDRC (regularised TDC)" 4)
    if (shown(4.101846, 0)) { set label "4.1%" at first 4.101846, 0 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    if (shown(20.14172, 1)) { set label "20.1%" at first 20.14172, 1 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    if (shown(48.43502, 2)) { set label "48.4%" at first 48.43502, 2 offset screen X(-5.0), up(0.0) right font plain(14) tc lt 28 front }
    if (shown(24.53748, 3)) { set label "24.5%" at first 24.53748, 3 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    if (shown(5.602191, 4)) { set label "5.6%" at first 5.602191, 4 offset screen X(5.0), up(0.0) left font plain(14) tc lt 26 front }
    set label "Tuned gradient rules are stable on Baird's star, but can add error where TD is safe" at screen X(14.0), Y(20.5) left font bold(17) tc lt 26 front
    set label "GTD2, TDC and TDRC are the gradient rules. Each rule has its best step size." at screen X(14.0), Y(45.5) left font plain(15) tc lt 27 front
    set label "Baird's star, where TD diverges" at screen X(227.5), Y(73.5) center font plain(15) tc lt 26 front
    set label "Random walk, where TD is safe" at screen X(740.5), Y(73.5) center font plain(15) tc lt 26 front
    set label "projected Bellman error (log scale)" at screen X(23.2), Y(251.0) center rotate by 90 font plain(15) tc lt 26 front
    set label "updates" at screen X(227.5), Y(448.5) center font plain(15) tc lt 26 front
    set label "more error than TD (%)" at screen X(740.5), Y(448.5) center font plain(15) tc lt 26 front
    set label "Grey: rules that diverge on the star, as TD does. Settings are the best of the benchmark's grid; a wider grid can change the order." at screen X(14.0), Y(474.0) left font plain(13) tc lt 27 front
    eval plot_2; eval clear_panel
    unset multiplot
    unset output
}

# The same for a phone.
width = 360.0
height = 695.0
do for [format in phone_formats] {
    eval terminal(format, 12)
    set output name . '.phone.' . format
    set multiplot

    eval axes_1
    eval measure(0, 0.003289191, 5000, 279929.3)
    set margins at screen X(145), at screen X(327), at screen Y(343), at screen Y(133)
    if (same_x) { set xtics ("0" 0, "2,000" 2000, "4,000" 4000) }
    if (same_y) { set ytics ("0.01" 0.01, "1" 1, "100" 100, "10,000" 10000) }
    if (shown(4525, 0.01015454)) { set label "TDC" at first 4525, 0.01015454 offset screen X(0.0), up(42.0) center font plain(13) tc lt 2 front }
    if (shown(3075, 460.9525)) { set label "hybrid TD" at first 3075, 460.9525 offset screen X(4.8), up(-12.8) left font plain(13) tc lt 27 front }
    if (shown(1300, 0.09001061)) { set label "GTD2" at first 1300, 0.09001061 offset screen X(8.0), up(16.0) left font plain(13) tc lt 3 front }
    if (shown(4200, 27.49227)) { set label "V-trace" at first 4200, 27.49227 offset screen X(0.0), up(-14.0) center font plain(13) tc lt 27 front }
    if (shown(3350, 0.02359232)) { set label "TDRC" at first 3350, 0.02359232 offset screen X(0.0), up(18.0) center font plain(13) tc lt 5 front }
    if (shown(4450, 41517.69)) { set label "TD" at first 4450, 41517.69 offset screen X(-4.8), up(12.8) right font bold(13) tc lt 21 front }
    if (shown(4525, 0.01015454)) { set arrow from 4525, 0.01015454 rto screen X(0.0), up(32.0) lt 2 lw 0.7 nohead front }
    eval plot_1; eval clear_panel

    eval axes_2
    eval measure(0, 4.5, 58.12202, -0.5)
    set margins at screen X(145), at screen X(327), at screen Y(592), at screen Y(417)
    if (same_x) { set xtics ("0" 0, "20" 20, "40" 40) }
    set ytics ("hybrid TD (mixes\nTD and TDC)" 0, "V-trace (clips ratios)" 1, "GTD2" 2, "TDC" 3, "TDRC\n(regularised TDC)" 4)
    if (shown(4.101846, 0)) { set label "4.1%" at first 4.101846, 0 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    if (shown(20.14172, 1)) { set label "20.1%" at first 20.14172, 1 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    if (shown(48.43502, 2)) { set label "48.4%" at first 48.43502, 2 offset screen X(-5.0), up(0.0) right font plain(12) tc lt 28 front }
    if (shown(24.53748, 3)) { set label "24.5%" at first 24.53748, 3 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    if (shown(5.602191, 4)) { set label "5.6%" at first 5.602191, 4 offset screen X(5.0), up(0.0) left font plain(12) tc lt 26 front }
    set label "Tuned gradient rules are stable on Baird's" at screen X(6.0), Y(19.0) left font bold(14) tc lt 26 front
    set label "star, but can add error where TD is safe" at screen X(6.0), Y(37.0) left font bold(14) tc lt 26 front
    set label "GTD2, TDC and TDRC are the gradient" at screen X(6.0), Y(59.0) left font plain(13) tc lt 27 front
    set label "rules. Each rule has its best step size." at screen X(6.0), Y(75.0) left font plain(13) tc lt 27 front
    set label "Baird's star, where TD diverges" at screen X(6.0), Y(96.0) left font bold(13) tc lt 26 front
    set label "projected Bellman error (log scale)" at screen X(6.0), Y(116.5) left font plain(12) tc lt 27 front
    set label "updates" at screen X(236.0), Y(376.0) center font plain(13) tc lt 26 front
    set label "Random walk, where TD is safe" at screen X(6.0), Y(400.0) left font bold(13) tc lt 26 front
    set label "more error than TD (%)" at screen X(236.0), Y(625.0) center font plain(13) tc lt 26 front
    set label "Grey: rules that diverge on the star, as TD" at screen X(6.0), Y(648.5) left font plain(12) tc lt 27 front
    set label "does. Settings are the best of the benchmark's" at screen X(6.0), Y(663.5) left font plain(12) tc lt 27 front
    set label "grid; a wider grid can change the order." at screen X(6.0), Y(678.5) left font plain(12) tc lt 27 front
    eval plot_2; eval clear_panel
    unset multiplot
    unset output
}

# Renews the copies that the page saves.
if (formats eq 'svg png pdf') { system 'for kind in svg png pdf; do echo "document.currentScript.$kind = \"$(base64 <benchmark-ranking.$kind | tr -d "\n")\";"; done >benchmark-ranking.js' }
