//! The names of the rules pages.

use crate::catalogue::game_name;
use crate::formats::lessons::RulesPage;

pub fn page_name(page: RulesPage) -> String {
    let name = match page {
        RulesPage::KingsValley | RulesPage::KingsCross | RulesPage::Valleys => game_name(page.game()),
        RulesPage::LandAndAims => tr!(rulebook_land_and_aims),
        RulesPage::Customs => tr!(rulebook_customs),
    };
    name.to_owned()
}
