//! How a screen says which parts of the shell it uses. It is lent those, and can reach no others.

/// Declares a struct that borrows the named fields of the shell.
macro_rules! parts {
    ($(#[$doc:meta])* $name:ident { $($field:ident),* $(,)? }) => {
        $(#[$doc])*
        pub struct $name<'a> {
            $(pub $field: &'a mut $crate::ui::shell::part_type!($field),)*
        }

        impl<'a> From<&'a mut $crate::ui::shell::Shell> for $name<'a> {
            fn from(shell: &'a mut $crate::ui::shell::Shell) -> Self {
                $name { $($field: &mut shell.$field,)* }
            }
        }
    };
}

/// The type of each field that a screen may borrow.
macro_rules! part_type {
    (requests) => { $crate::ui::shell::Requests };
    (settings) => { $crate::store::Settings };
    (home) => { $crate::store::Home };
    (jobs) => { $crate::session::Jobs };
    (documents) => { $crate::session::Documents };
    (library) => { $crate::session::library::OpenLibrary };
    (packs) => { $crate::session::packs::OpenPacks };
    (collection) => { $crate::session::collection::OpenCollection };
    (achievements) => { $crate::session::achievements::Achievements };
    (engines) => { $crate::session::Engines };
    (network) => { $crate::session::joining::NetworkScope };
    (clipping) => { Option<$crate::session::design::Clipping> };
    (now) => { std::time::Duration };
}

pub(crate) use {part_type, parts};
