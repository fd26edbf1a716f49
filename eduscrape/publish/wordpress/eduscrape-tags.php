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

// A quote opens a value only after «=». Pasted pages have stray ones elsewhere.
const TOKEN = '~<!--.*?-->|<(script|style|textarea)\b.*?</\1\s*>|<(/?)([a-z][^\s/>]*+)(?:[^>=]++|=\s*+(?:"[^"]*+"|\'[^\']*+\')?+)*+>~is';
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

final class Element
{
    public $name, $start_tag, $start, $end;
    public $children = [];
    /** Its classes that are ours, without their prefix. */
    public $rules = [];
    public $tags = [];

    public function __construct($name, $start_tag, $start, $end)
    {
        list($this->name, $this->start_tag, $this->start, $this->end) = [$name, $start_tag, $start, $end];
        if (strpos($start_tag, 'eduscrape-') && preg_match_all('~(?<!\S)eduscrape-(\S+)~', attribute($this, 'class'), $found)) {
            $this->rules = $found[1];
        }
    }
}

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
        if ($element->rules) {
            tag_element($element);
            tag_table($element, $html);
        }
        foreach (wrap_records($element->children) as $insertion) {
            $insertions[] = $insertion;
        }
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
    $elements = $open = [new Element('', '', 0, strlen($html))];
    $position = 0;
    while (preg_match(TOKEN, $html, $token, PREG_OFFSET_CAPTURE, $position)) {
        list($text, $start) = $token[0];
        $position = $start + strlen($text);
        $name = strtolower($token[3][0] ?? '');
        if ($name === '') {
            continue;
        }
        if ($token[2][0] === '/') {
            $depth = array_search($name, array_reverse(array_column($open, 'name'), true), true);
            foreach ($depth ? array_splice($open, $depth) : [] as $index => $ended) {
                $ended->end = $index === 0 ? $position : $start;
            }
            continue;
        }
        while (in_array($name, ENDED_BY[end($open)->name] ?? [], true)) {
            array_pop($open)->end = $start;
        }
        $is_void = in_array($name, VOID_ELEMENTS, true);
        $element = new Element($name, $text, $start, $is_void ? $position : strlen($html));
        $elements[] = end($open)->children[] = $element;
        if (!$is_void) {
            $open[] = $element;
        }
    }
    return $elements;
}

function attribute($element, $name)
{
    preg_match_all(ATTRIBUTE, $element->start_tag, $pairs, PREG_SET_ORDER);
    foreach ($pairs as list(, $key, $value)) {
        if (strtolower($key) === $name) {
            return trim($value, '"\'');
        }
    }
    return '';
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
        foreach ($child->name === $name ? [$child] : descendants($child, $name) as $inner) {
            $found[] = $inner;
        }
    }
    return $found;
}

function add_tags($element, $tags)
{
    $element->tags = array_merge($element->tags, $tags);
}

/** A block's link gets a tag only while the block links to nothing else. */
function tag_element($element)
{
    add_tags($element, array_intersect($element->rules, NAMES));
    foreach (rules($element, 'a') as list($tag)) {
        $links = descendants($element, 'a');
        $addresses = [];
        foreach ($links as $link) {
            $addresses[attribute($link, 'href')] = true;
        }
        if (count($addresses) === 1) {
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
    $tags = [];
    foreach (['list' => 0, 'skip' => 1, 'tr' => 1, 'under' => 1, 'except' => 2, 'td' => 2] as $kind => $keys) {
        foreach (rules($owner, $kind, $keys) as $rule) {
            $tag = array_pop($rule);
            $tags[trim("$kind " . implode(' ', $rule))][] = $tag;
        }
    }
    $tables = $owner->name === 'table' ? [$owner] : descendants($owner, 'table');
    $rows = $tags && $tables ? read_rows($tables[0], $html) : [];
    $rows_with_key = array_count_values(array_merge([], ...array_column($rows, 'keys')));
    foreach ($rows as $row) {
        $listed = $row->is_regular ? $tags['list'] ?? [] : [];
        $own_keys = [];
        foreach ($row->keys as $key) {
            $listed = array_diff($listed, $tags["skip $key"] ?? []);
            if ($rows_with_key[$key] === 1) {
                $own_keys[] = $key;
                add_tags($row->element, $tags["tr $key"] ?? []);
            }
        }
        add_tags($row->element, $listed);
        $is_record = $row->element->tags || array_intersect($row->element->rules, NAMES);
        foreach ($row->filled as $index => $cell) {
            if ($is_record) {
                $excepted = $tags["except $cell->heading $cell->key"] ?? [];
                add_tags($cell->element, array_diff($tags["under $cell->heading"] ?? [], $excepted));
            }
            $position = ($index + 1) . 'of' . count($row->filled);
            foreach ($own_keys as $key) {
                add_tags($cell->element, $tags["td $key $cell->heading"] ?? []);
                add_tags($cell->element, $tags["td $key $position"] ?? []);
            }
        }
    }
}

/** Returns the rows. The first that has several cells gives the headings, and a regular row has a cell under each. */
function read_rows($table, $html)
{
    $rows = $headings = [];
    foreach ($table->children as $group) {
        foreach ($group->name === 'tr' ? [$group] : descendants($group, 'tr') as $element) {
            $cells = read_cells($element, $html);
            $keys = array_column($cells, 'key');
            $filled = array_values(array_intersect_key($cells, array_filter(array_column($cells, 'is_filled'))));
            $is_regular = $filled && count($cells) === count($headings) && $group->name !== 'tfoot'
                && !array_filter(array_column($cells, 'is_merged'));
            foreach ($is_regular ? $cells : [] as $index => $cell) {
                if (count(array_keys($headings, $headings[$index], true)) === 1) {
                    $cell->heading = $headings[$index];
                }
            }
            if (!$headings && count($cells) > 1) {
                $headings = $keys;
            }
            $rows[] = (object) (compact('element', 'filled', 'is_regular') + ['keys' => array_unique($keys)]);
        }
    }
    return $rows;
}

function read_cells($row, $html)
{
    $cells = [];
    foreach ($row->children as $element) {
        if ($element->name !== 'td' && $element->name !== 'th') {
            continue;
        }
        $text = (string) preg_replace(TOKEN, '', substr($html, $element->start, $element->end - $element->start));
        $text = html_entity_decode($text, ENT_QUOTES | ENT_HTML5, 'UTF-8');
        $cells[] = (object) [
            'element' => $element,
            'key' => hash('crc32b', (string) preg_replace('~[^\pL\pN]~u', '', $text)),
            'heading' => 'none',
            'is_filled' => preg_match('~[^\s\pZ]~u', $text) || descendants($element, 'a'),
            'is_merged' => (bool) array_diff([attribute($element, 'colspan'), attribute($element, 'rowspan')], ['', '1']),
        ];
    }
    return $cells;
}

/** Returns the element's start tag with its tags, and without our classes. */
function start_tag($element)
{
    $start_tag = preg_replace_callback(ATTRIBUTE, function ($attribute) use ($element) {
        $name = strtolower($attribute[1]);
        if ($name === 'class' && $element->rules) {
            $classes = trim(preg_replace('~(^|\s+)eduscrape-\S+~', '', attribute($element, 'class')));
            return $classes === '' ? '' : ' class="' . esc_attr($classes) . '"';
        }
        return $name === 'itemprop' && $element->tags ? '' : $attribute[0];
    }, $element->start_tag);
    $own = preg_split('~\s+~', attribute($element, 'itemprop'), -1, PREG_SPLIT_NO_EMPTY);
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
