//! Where the app keeps its own files.

use std::path::PathBuf;

use directories::ProjectDirs;

const FOLDER: &str = "kings-and-valleys";

/// The folders in which the app keeps its own files. Each is made when first written to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
    cache: PathBuf,
}

impl Home {
    /// Finds the home: `$KAV_HOME` if that is set, or else the platform's usual folders.
    pub fn locate() -> Home {
        if let Some(root) = std::env::var_os("KAV_HOME").filter(|root| !root.is_empty()) {
            return Home::at(root);
        }
        match ProjectDirs::from("", "", FOLDER) {
            Some(folders) => Home {
                config: folders.config_dir().to_owned(),
                data: folders.data_dir().to_owned(),
                cache: folders.cache_dir().to_owned(),
            },
            // This account has no home folder, so the files go under the current one.
            None => Home::at(format!(".{FOLDER}")),
        }
    }

    /// A home that has everything under one folder.
    pub fn at(root: impl Into<PathBuf>) -> Home {
        let root = root.into();
        // The root is made absolute, because paths under it are compared with those that autosaves remember.
        let root = std::path::absolute(&root).unwrap_or(root);
        Home { config: root.clone(), data: root.clone(), cache: root }
    }

    pub fn settings_path(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    pub fn progress_path(&self) -> PathBuf {
        self.data.join("progress.ron")
    }

    /// The solved King's Valley table, which can always be built again.
    pub fn table_path(&self) -> PathBuf {
        self.cache.join("kings-valley.table")
    }

    pub fn autosave_folder(&self) -> PathBuf {
        self.data.join("autosave")
    }

    /// The finished games that are in no file of the user's.
    pub fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    /// The keys of the live matches that are still going on.
    pub fn private_folder(&self) -> PathBuf {
        self.data.join("private")
    }

    /// The list of the user's folders and files in which the collection looks for games.
    pub fn sources_path(&self) -> PathBuf {
        self.data.join("collection.ron")
    }

    /// What the collection has learned of its files, which can always be learned again.
    pub fn index_folder(&self) -> PathBuf {
        self.cache.join("index")
    }

    pub fn battlefields_folder(&self) -> PathBuf {
        self.data.join("battlefields")
    }

    pub fn reports_folder(&self) -> PathBuf {
        self.data.join("reports")
    }

    /// The games that the computer has played against itself, by their start.
    pub fn openings_folder(&self) -> PathBuf {
        self.data.join("openings")
    }

    /// The packs that the user has made or added.
    pub fn packs_folder(&self) -> PathBuf {
        self.data.join("packs")
    }

    pub fn houses_folder(&self) -> PathBuf {
        self.data.join("houses")
    }
}
