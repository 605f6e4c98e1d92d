/** The search: alpha-beta over threats, with the tables and weights that guide it. */
@NullMarked
package fivefold.engine.builtin.search;

import org.jspecify.annotations.NullMarked;
