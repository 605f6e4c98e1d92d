/** The built-in engine: its service, its sessions, and how a search is shared among threads and reported. */
@NullMarked
package fivefold.engine.builtin;

import org.jspecify.annotations.NullMarked;
