<?php
/**
 * Plugin Name: eduscrape tags
 * Description: Микроразметка раздела «Сведения об образовательной организации». Turns the classes that eduscrape has put on a page's blocks into itemprop attributes. It has no settings, stores nothing and sends nothing.
 * Version: %VERSION%
 * Requires at least: 5.6
 * Requires PHP: 7.0
 * Update URI: false
 */

namespace Eduscrape;

defined('ABSPATH') || exit;

// No other name is ever printed.
const NAMES = [/* names */];
const SECTIONS = [/* sections */];

const TOKEN = '~<!--.*?-->|<(script|style|textarea)\b.*?</\1\s*>|<(/?)([a-z][^\s/>]*+)(?:[^>"\']++|"[^"]*+"|\'[^\']*+\')*+>~is';
const ATTRIBUTE = '~\s+([^\s/>=]+)\s*=\s*("[^"]*"|\'[^\']*\'|[^\s>]+)~';
const VOID_ELEMENTS = ['area', 'br', 'col', 'embed', 'hr', 'img', 'input', 'link', 'meta', 'source', 'track', 'wbr'];
// For an element whose end tag may be left out, the start tags that end it.
const ENDED_BY = [
    'p' => ['blockquote', 'div', 'dl', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'li', 'ol', 'p', 'pre', 'table', 'ul'],
    'li' => ['li'],
    'td' => ['td', 'th', 'tr', 'tbody', 'tfoot'],
    'th' => ['td', 'th', 'tr', 'tbody', 'tfoot'],
    'tr' => ['tr', 'tbody', 'tfoot'],
];

// Late, so that WordPress has made its paragraphs and run the shortcodes.
add_filter('the_content', __NAMESPACE__ . '\with_tags', 999);
add_filter('request', __NAMESPACE__ . '\answer_at_standard_address');
// By this `eduscrape publish` knows that the plugin is active.
add_filter('rest_index', function ($response) {
    $response->data['eduscrape_tags'] = true;
    return $response;
});

function with_tags($html)
{
    if (!is_string($html) || strpos($html, 'eduscrape-') === false) {
        return $html;
    }
    $elements = parse($html);
    $insertions = [];
    foreach ($elements as $element) {
        tag_element($element);
        tag_table($element, $html);
        $insertions = array_merge($insertions, wrap_records($element->children));
    }
    foreach ($elements as $element) {
        if ($element->tags || $element->rules) {
            $insertions[] = [$element->start, 2, 0, start_tag($element), strlen($element->start_tag)];
        }
    }
    // At one offset, wrappers close, then open with the longest first, and then comes the element's own tag.
    sort($insertions);
    $result = '';
    $copied = 0;
    foreach ($insertions as list($offset, , , $text, $replaced)) {
        $result .= substr($html, $copied, $offset - $copied) . $text;
        $copied = $offset + $replaced;
    }
    return $result . substr($html, $copied);
}

/** Returns the elements in their order, after a nameless one that holds them all. */
function parse($html)
{
    $elements = $open = [new_element('', '', 0, strlen($html))];
    preg_match_all(TOKEN, $html, $tokens, PREG_SET_ORDER | PREG_OFFSET_CAPTURE);
    foreach ($tokens as $token) {
        list($text, $start) = $token[0];
        $name = strtolower($token[3][0] ?? '');
        if ($name === '') {
            continue;
        }
        if ($token[2][0] === '/') {
            $depth = array_search($name, array_reverse(array_column($open, 'name'), true), true);
            foreach ($depth ? array_splice($open, $depth) : [] as $index => $ended) {
                $ended->end = $index === 0 ? $start + strlen($text) : $start;
            }
            continue;
        }
        while (in_array($name, ENDED_BY[end($open)->name] ?? [], true)) {
            array_pop($open)->end = $start;
        }
        $is_void = in_array($name, VOID_ELEMENTS, true);
        $element = new_element($name, $text, $start, $is_void ? $start + strlen($text) : strlen($html));
        $elements[] = end($open)->children[] = $element;
        if (!$is_void) {
            $open[] = $element;
        }
    }
    return $elements;
}

function new_element($name, $start_tag, $start, $end)
{
    $attributes = [];
    preg_match_all(ATTRIBUTE, $start_tag, $pairs, PREG_SET_ORDER);
    foreach ($pairs as list(, $key, $value)) {
        $attributes += [strtolower($key) => trim($value, '"\'')];
    }
    preg_match_all('~(?<!\S)eduscrape-(\S+)~', $attributes['class'] ?? '', $classes);
    $empty = ['rules' => $classes[1], 'children' => [], 'tags' => []];
    return (object) (compact('name', 'start_tag', 'start', 'end', 'attributes') + $empty);
}

/** Returns each of the element's rules of one kind, as a list of its keys and then its tag. */
function rules($element, $kind, $keys = 0)
{
    $found = [];
    foreach ($element->rules as $rule) {
        $parts = explode('-', $rule, $keys + 2);
        if (array_shift($parts) === $kind && in_array($parts[$keys] ?? null, NAMES, true)) {
            $found[] = $parts;
        }
    }
    return $found;
}

function descendants($element, $name)
{
    $found = [];
    foreach ($element->children as $child) {
        $found = array_merge($found, $child->name === $name ? [$child] : descendants($child, $name));
    }
    return $found;
}

/** A block's link gets a tag only while the block links to nothing else. */
function tag_element($element)
{
    $element->tags = array_merge($element->tags, array_intersect($element->rules, NAMES));
    foreach (rules($element, 'a') as list($tag)) {
        $links = descendants($element, 'a');
        if (count(array_unique(array_column(array_column($links, 'attributes'), 'href'))) === 1) {
            $links[0]->tags[] = $tag;
        }
    }
}

/** Returns the insertions that put a div round each record whose blocks are neighbours. */
function wrap_records($neighbours)
{
    $records = $latest = [];
    foreach ($neighbours as $element) {
        foreach (['begin', 'part'] as $kind) {
            foreach (rules($element, $kind, 1) as list($number, $tag)) {
                if ($kind === 'begin' || ($latest[$tag]->number ?? null) !== $number) {
                    $records[] = $latest[$tag] = (object) ['tag' => $tag, 'number' => $number, 'start' => $element->start];
                }
                $latest[$tag]->end = $element->end;
            }
        }
    }
    $tags = $insertions = [];
    foreach ($records as $record) {
        $tags["$record->start $record->end"][] = $record->tag;
    }
    foreach ($tags as $range => $own) {
        list($start, $end) = array_map('intval', explode(' ', $range));
        $insertions[] = [$start, 1, -$end, '<div' . itemprop($own) . '>', 0];
        $insertions[] = [$end, 0, 0, '</div>', 0];
    }
    return $insertions;
}

/** Columns are known by their headings, and rows by their text. What has become ambiguous gets no tag. */
function tag_table($owner, $html)
{
    if (!preg_grep('~^(list|tr|under|td)-~', $owner->rules)) {
        return;
    }
    $table = $owner->name === 'table' ? $owner : descendants($owner, 'table')[0] ?? null;
    $rows = $table ? read_rows($table, $html) : [];
    $rows_with_key = array_count_values(array_merge([], ...array_column($rows, 'keys')));
    $is_row = function ($row, $key) use ($rows_with_key) {
        return in_array($key, $row->keys, true) && $rows_with_key[$key] === 1;
    };
    $rules = [];
    foreach (['list' => 0, 'skip' => 1, 'tr' => 1, 'under' => 1, 'except' => 2, 'td' => 2] as $kind => $keys) {
        $rules[$kind] = rules($owner, $kind, $keys);
    }
    foreach ($rows as $row) {
        $skipped = array_column(array_filter($rules['skip'], function ($rule) use ($row) {
            return in_array($rule[0], $row->keys, true);
        }), 1);
        $row->tags = $row->is_regular ? array_diff(array_column($rules['list'], 0), $skipped) : [];
        foreach ($rules['tr'] as list($key, $tag)) {
            if ($is_row($row, $key)) {
                $row->tags[] = $tag;
            }
        }
        $is_record = $row->tags || array_intersect($row->rules, NAMES);
        foreach ($row->filled as $index => $cell) {
            foreach ($is_record ? $rules['under'] : [] as list($heading, $tag)) {
                if ($heading === $cell->heading && !in_array([$heading, $cell->key, $tag], $rules['except'], true)) {
                    $cell->tags[] = $tag;
                }
            }
            $columns = [$cell->heading, ($index + 1) . 'of' . count($row->filled)];
            foreach ($rules['td'] as list($key, $column, $tag)) {
                if ($is_row($row, $key) && in_array($column, $columns, true)) {
                    $cell->tags[] = $tag;
                }
            }
        }
    }
}

/** Returns the rows. The first that has several cells gives the headings, and a regular row has a cell under each. */
function read_rows($table, $html)
{
    $rows = $headings = [];
    foreach ($table->children as $group) {
        foreach ($group->name === 'tr' ? [$group] : descendants($group, 'tr') as $row) {
            $cells = read_cells($row, $html);
            $keys = array_column($cells, 'key');
            $row->keys = array_values(array_unique($keys));
            $row->filled = array_values(array_filter($cells, function ($cell) {
                return $cell->is_filled;
            }));
            $row->is_regular = $row->filled && count($cells) === count($headings) && $group->name !== 'tfoot'
                && !array_filter(array_column($cells, 'is_merged'));
            foreach ($cells as $index => $cell) {
                $is_named = $row->is_regular && count(array_keys($headings, $headings[$index], true)) === 1;
                $cell->heading = $is_named ? $headings[$index] : null;
            }
            if (!$headings && count($cells) > 1) {
                $headings = $keys;
            }
            $rows[] = $row;
        }
    }
    return $rows;
}

function read_cells($row, $html)
{
    $cells = [];
    foreach ($row->children as $cell) {
        if ($cell->name === 'td' || $cell->name === 'th') {
            $text = wp_strip_all_tags(substr($html, $cell->start, $cell->end - $cell->start));
            $text = html_entity_decode($text, ENT_QUOTES | ENT_HTML5, 'UTF-8');
            $cell->key = hash('crc32b', (string) preg_replace('~[^\pL\pN]~u', '', $text));
            $cell->is_filled = preg_match('~[^\s\pZ]~u', $text) || descendants($cell, 'a');
            $cell->is_merged = ($cell->attributes['colspan'] ?? '1') !== '1' || ($cell->attributes['rowspan'] ?? '1') !== '1';
            $cells[] = $cell;
        }
    }
    return $cells;
}

/** Returns the element's start tag with its tags, and without our classes. */
function start_tag($element)
{
    $start_tag = preg_replace_callback(ATTRIBUTE, function ($attribute) use ($element) {
        $name = strtolower($attribute[1]);
        if ($name === 'class' && $element->rules) {
            $classes = trim(preg_replace('~(^|\s+)eduscrape-\S+~', '', $element->attributes['class']));
            return $classes === '' ? '' : ' class="' . esc_attr($classes) . '"';
        }
        return $name === 'itemprop' && $element->tags ? '' : $attribute[0];
    }, $element->start_tag);
    $own = preg_split('~\s+~', $element->attributes['itemprop'] ?? '', -1, PREG_SPLIT_NO_EMPTY);
    $attribute = $element->tags ? itemprop(array_merge($own, $element->tags)) : '';
    return substr_replace($start_tag, $attribute, 1 + strlen($element->name), 0);
}

function itemprop($tags)
{
    return ' itemprop="' . esc_attr(implode(' ', array_unique($tags))) . '"';
}

/** Shows a section's page at /sveden/<id>, unless the site has a page of its own there. */
function answer_at_standard_address($query)
{
    global $wpdb;
    $root = rtrim((string) wp_parse_url(home_url(), PHP_URL_PATH), '/') . '/sveden/';
    $path = rtrim(explode('?', $_SERVER['REQUEST_URI'] ?? '')[0], '/');
    $section = substr($path, strlen($root));
    if (strpos($path, $root) !== 0 || !in_array($section, SECTIONS, true)) {
        return $query;
    }
    if (get_option('permalink_structure') && get_post_status(url_to_postid(home_url("/sveden/$section/")) ?: -1) === 'publish') {
        return $query;
    }
    // Neither somebody's post, nor a page into which one block was copied, nor a later copy takes the address.
    $mark = "eduscrape-at-$section-address";
    $post = $wpdb->get_row($wpdb->prepare(
        "SELECT ID, post_type, post_content FROM $wpdb->posts WHERE post_status = 'publish' AND post_type <> 'wp_block'
         AND LOCATE(%s, post_content)
         ORDER BY post_type <> 'page', LENGTH(REPLACE(post_content, %s, '')) - LENGTH(post_content), ID LIMIT 1",
        $mark,
        $mark
    ));
    if (!$post) {
        return $query;
    }
    // At another address, a relative link would lead elsewhere.
    if (preg_match('~\s(href|src)=["\'](?![a-z][a-z0-9+.-]*:|[/#"\'])~i', $post->post_content)) {
        wp_safe_redirect(get_permalink($post->ID));
        exit;
    }
    add_filter('redirect_canonical', '__return_false');
    return $post->post_type === 'page' ? ['page_id' => $post->ID] : ['p' => $post->ID, 'post_type' => $post->post_type];
}
